import TestSupport
import Testing

@testable import LarderCore

/// Every history here contradicts itself, so it is the map that answers.
@Suite struct UntidyShopperTests {
    private static let regular = {
        var learner = RouteLearner()
        learner.walkWithSlips(weeklyWalk, times: 6)
        return learner
    }()

    private var learner = regular

    @Test("Slips average out")
    func slips() {
        #expect(learner.agreement(with: weeklyWalk) > 0.98)
        #expect(learner.gives(items("yogurt, shampoo, spaghetti, salmon, pears")))
    }

    @Test("Walking backwards now and then does not disturb the order")
    mutating func reversed() {
        learner.walkWithSlips(weeklyWalk.reversed(), times: 2)
        #expect(learner.agreement(with: weeklyWalk) > 0.98)
    }

    @Test("Walking backwards most of the time turns the list round")
    mutating func mostlyReversed() {
        learner.walkWithSlips(weeklyWalk.reversed(), times: 8)
        #expect(learner.agreement(with: weeklyWalk.reversed()) > 0.98)
    }

    @Test("Ticking everything at the till changes nothing, even twice alike")
    mutating func tillBursts() {
        var random = SeededRandom(seed: 1)
        learner.walk(weeklyWalk.shuffled(using: &random), at: .kitchenTable, times: 3)
        #expect(learner.agreement(with: weeklyWalk) > 0.98)
    }

    @Test("Handfuls ticked in any order keep their place in the store")
    mutating func handfuls() {
        var random = SeededRandom(seed: 2)
        for _ in 0..<3 {
            let order = stride(from: 0, to: 30, by: 3).flatMap {
                weeklyWalk[$0..<$0 + 3].shuffled(using: &random)
            }
            learner.walk(order, gaps: order.indices.map { $0 % 3 == 0 ? 90 : 1 })
        }
        #expect(learner.agreement(with: weeklyWalk) > 0.97)
    }

    @Test("Going back for something does not move it")
    mutating func stray() {
        let eggs = Item(named: "eggs")
        learner.walk(weeklyWalk.filter { $0 != eggs } + [eggs], gaps: Array(repeating: 30, count: 29) + [120])
        #expect(learner.gives(items("milk, eggs, shampoo")))
    }

    @Test("Two shoppers who start from opposite ends teach one route")
    mutating func twoShoppers() {
        for meeting in [16, 12, 18] {
            learner.walk(Array(weeklyWalk[..<meeting]))
            learner.walk(weeklyWalk[meeting...].reversed())
        }
        #expect(learner.agreement(with: weeklyWalk) > 0.98)
    }

    @Test("A moved section is followed within three trips, and takes its shelf mates along")
    mutating func remodel() {
        let moved = items("shampoo, toothpaste")
        var remodelled = weeklyWalk.filter { !moved.contains($0) }
        remodelled.insert(contentsOf: moved, at: 20)
        learner.walkWithSlips(remodelled, times: 3)
        #expect(learner.gives(items("soda, shampoo, salmon")))
        #expect(learner.gives(items("soda, conditioner, salmon")))
    }

    @Test("A new store goes from a typical walk to this one in two untidy trips, unbought items too")
    func newStore() {
        var newcomer = RouteLearner()
        #expect(newcomer.gives(items("pears, yogurt, conditioner")))
        newcomer.walkWithSlips(weeklyWalk, times: 2)
        #expect(newcomer.agreement(with: weeklyWalk) > 0.95)
        #expect(newcomer.gives(items("yogurt, conditioner, spaghetti, pears")))
    }
}
