import TestSupport
import Testing

@testable import LarderCore

@Suite struct NumberingTests {
    @Test("Numbers rise and stay small, however stops are moved, added and dropped", arguments: 1...5)
    func rising(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        var old: [Double?] = Array(repeating: nil, count: 300)
        for _ in 0..<100 {
            for _ in 0..<20 {
                let stop = old.remove(at: .random(in: old.indices, using: &random))
                // Half of them go to the end, which uses numbers up fastest.
                let place = Bool.random(using: &random) ? old.count : .random(in: old.indices, using: &random)
                old.insert([stop, nil, stop.map { $0 + 0.5 }].randomElement(using: &random)!, at: place)
            }
            let positions = Numbering.positions(keeping: old)
            #expect(positions.count == old.count)
            #expect(zip([-1] + positions, positions + [65_535]).allSatisfy(<))
            old = positions.map(Double.init)
        }
    }

    @Test("Only the stop that moved gets a new number")
    func oneMoved() {
        #expect(Numbering.positions(keeping: [16, 64, 32, 48, nil, 80]) == [16, 24, 32, 48, 64, 80])
    }

    @Test("Stops that have no room between them make some")
    func crowded() {
        #expect(Numbering.positions(keeping: [0, 1, 2, nil, 3]) == [0, 1, 2, 18, 34])
    }

    @Test("Numbering starts afresh before numbers get too large")
    func afresh() {
        #expect(Numbering.positions(keeping: [65_500, 65_530, nil]) == [16, 32, 48])
    }

    @Test("A trip with one new item leaves most positions as they were")
    func steady() {
        var learner = RouteLearner()
        learner.walk(weeklyWalk, times: 6)
        let before = weeklyWalk.map(learner.route.position)
        learner.walk([Item(named: "yogurt")] + weeklyWalk)
        let kept = zip(before, weeklyWalk.map(learner.route.position)).count(where: ==)
        #expect(kept > weeklyWalk.count * 2 / 3)
    }
}
