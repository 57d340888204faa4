import Foundation

/// How far along the walk a shopper moves between two ticks, given the gap between them.
struct Step: Sendable {
    /// The usual time to pick up something that is within reach.
    private static let pickSeconds: Float = 11
    /// The usual time to get from the door to the till without stopping.
    private static let walkSeconds: Float = 300
    /// Below 1, because a long move skips aisles.
    private static let shortcutPower: Float = 0.8
    /// The spread of the logarithm of a gap around its usual length.
    private static let timeSpread: Float = 0.5
    /// How believable a gap is when far too long for the move: people stop to talk.
    private static let pauseWeight: Float = 0.1
    /// How believable it is when far too short: the next aisle is just round the corner.
    private static let shortcutWeight: Float = 0.045
    /// Staying at one place, next to moving on: only half of a place lies ahead.
    private static let stayWeight: Float = 0.5
    /// Moving one place back, next to moving on, and what is left of that with each further place.
    private static let backWeight: Float = 0.08
    private static let backFalloff: Float = 0.55
    private static let farthestBack = 8
    /// The usual length in places of a move that was not timed, and of one within a burst.
    private static let untimedReach: Float = 8
    private static let burstReach: Float = 4
    /// The chance that a tick is out of order, as when going back for something. That takes time,
    /// so the chance grows with the gap, up to `straySeconds`.
    private static let strayChance: Float = 0.025
    private static let straySeconds: Float = 60
    private static let untimedStrayChance: Float = 0.02

    private static let distances = -farthestBack..<Histogram.places
    private static let untimed = Step(stray: untimedStrayChance) { distance in
        headway(distance) * exp(-abs(distance) / untimedReach)
    }
    private static let burst = Step(stray: untimedStrayChance) { exp(-abs($0) / burstReach) }
    private static let timed = (0...Gap.longestSeconds).map { Step(seconds: Float(max($0, 1))) }

    /// The chance that the tick after this step says nothing about where its item is.
    let stray: Float
    private let chances: [Float]
    private let mirrored: [Float]

    static func over(_ gap: Gap) -> Step {
        switch gap {
        case .unknown: untimed
        case .burst: burst
        case .seconds(let seconds): timed[seconds]
        }
    }

    /// Where the shopper is after the step, given where they were before it.
    func advance(_ before: Histogram) -> Histogram {
        before.moved(by: chances, shortest: Self.distances.lowerBound)
    }

    /// How well each place before the step suits what is known after it.
    func retrace(_ after: Histogram) -> Histogram {
        after.moved(by: mirrored, shortest: 1 - Self.distances.upperBound)
    }

    private init(stray: Float, weight: (_ distance: Float) -> Float) {
        let weights = Self.distances.map { weight(Float($0)) }
        let total = weights.reduce(0, +)
        self.stray = stray
        chances = weights.map { $0 / total }
        mirrored = chances.reversed()
    }

    private init(seconds: Float) {
        self.init(stray: Self.strayChance * min(1, seconds / Self.straySeconds)) { distance in
            let share = abs(distance) / Float(Histogram.places)
            let usual = Self.pickSeconds + Self.walkSeconds * pow(share, Self.shortcutPower)
            let surprise = log(seconds / usual) / Self.timeSpread
            let excuse = surprise > 0 ? Self.pauseWeight : Self.shortcutWeight * seconds / usual
            return Self.headway(distance) * (exp(-surprise * surprise / 2) + excuse)
        }
    }

    private static func headway(_ distance: Float) -> Float {
        if distance > 0 { return 1 }
        return distance == 0 ? stayWeight : backWeight * pow(backFalloff, -distance - 1)
    }
}
