import Foundation

/// Which way a trip ran through the map.
enum Direction: Int, Sendable, Snapshotted {
    case forward, backward

    var opposite: Direction { self == .forward ? .backward : .forward }

    /// Puts things that are in the order of this direction into the map's order, or back again.
    func orient<Element>(_ elements: [Element]) -> [Element] {
        self == .forward ? elements : elements.reversed()
    }
}

/// One trip laid over the map in one direction: a hidden Markov chain of the shopper's place.
struct Reading {
    /// A trip with this many ticks probably spans the store.
    private static let shortestSpanningTrip = 8
    /// Such a trip pulls each item towards its rank. Without that the map shrinks into a clump.
    private static let rankSpread: Float = 0.18
    /// What is left of the pull far from the rank, for a trip through only part of the store.
    private static let rankFloor: Float = 0.07
    /// A trip whose items lie, on average, further than this from the middle covers only one end.
    private static let lopsidedness: Float = 0.12
    private static let shares = Histogram(Histogram.share)
    private static let rankPulls = (0..<Histogram.places).map { place in
        Histogram(around: Histogram.share(at: place), spread: rankSpread)
            .adding(.flat, times: rankFloor)
    }

    /// What the forward pass knew at one tick.
    private struct Stage {
        let step: Step
        let pull: Histogram
        /// The item's expected place, with the pull.
        let fit: Histogram
        /// The shopper's place at the previous tick, and on arriving at this one.
        let departure: Histogram
        let arrival: Histogram
    }

    let direction: Direction
    /// How well the trip fits the map this way round.
    private(set) var logLikelihood: Float = 0
    private var stages: [Stage] = []

    /// Takes, for each tick, the gap before it and where its item is thought to be.
    init(gaps: [Gap], expected: [Histogram], direction: Direction) {
        self.direction = direction
        let gaps = [.unknown] + direction.orient(Array(gaps.dropFirst()))
        let spansStore = Self.spansStore(expected)
        var place = Histogram.flat
        for (rank, (gap, item)) in zip(gaps, direction.orient(expected)).enumerated() {
            let step = Step.over(gap)
            let pull = spansStore ? Self.pull(toRank: rank, of: expected.count) : .flat
            let fit = item * pull
            let arrival = rank == 0 ? place : step.advance(place)
            stages.append(
                Stage(step: step, pull: pull, fit: fit, departure: place, arrival: arrival))
            place = (arrival * fit).adding(place, times: step.stray)
            logLikelihood += log(place.mean)
            place = place.normalized()
        }
    }

    /// For each tick, in the order ticked: where the rest of the trip says that its item is.
    func clues() -> [Histogram] {
        var clues: [Histogram] = []
        var ahead = Histogram.flat
        for stage in stages.reversed() {
            let asStray = stage.step.stray * (stage.departure * ahead).mean
            clues.append((stage.arrival * ahead * stage.pull).adding(.flat, times: asStray))
            ahead =
                stage.step.retrace(stage.fit * ahead)
                .adding(ahead, times: stage.step.stray).normalized()
        }
        return direction.opposite.orient(clues)
    }

    private static func spansStore(_ expected: [Histogram]) -> Bool {
        guard expected.count >= shortestSpanningTrip else { return false }
        let centre = (expected.reduce(Histogram.flat) { $0.adding($1) }.normalized() * shares).mean
        return abs(centre - 0.5) <= lopsidedness
    }

    private static func pull(toRank rank: Int, of count: Int) -> Histogram {
        rankPulls[(2 * rank + 1) * Histogram.places / (2 * count)]
    }
}
