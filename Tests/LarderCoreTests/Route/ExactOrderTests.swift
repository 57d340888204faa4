import TestSupport
import Testing

@testable import LarderCore

@Suite struct ExactOrderTests {
    @Test(
        "A first list comes back as ticked, with new items beside their mates", arguments: Pace.allCases,
        1...4)
    func firstList(pace: Pace, seed: Int) {
        var random = SeededRandom(seed: UInt64(seed))
        let order = weeklyWalk.shuffled(using: &random)
        var learner = RouteLearner()
        learner.walk(order, at: pace)
        #expect(learner.gives(order))
        for item in items("yogurt, pears, pork chops, tea, shrimp, conditioner") {
            #expect(learner.neighbours(of: item, in: order).contains { $0.category == item.category })
        }
    }

    @Test("New items follow this store, not a typical one", arguments: Pace.allCases)
    func newItems(pace: Pace) {
        var learner = RouteLearner()
        learner.walk(weeklyWalk, at: pace)
        #expect(learner.gives(items("yogurt, dish soap, spaghetti, salmon, pears")))
    }

    @Test("A category never bought does not split one that was")
    func strangers() {
        var learner = RouteLearner()
        let list = items("apples, kale, onions, milk, eggs, butter")
        learner.walk(list)
        for item in items("bread, salmon, rice, bleach") {
            let neighbours = learner.neighbours(of: item, in: list)
            #expect(Set(neighbours.map(\.category)).count == neighbours.count)
        }
    }

    @Test("Order carries between items never bought together", arguments: Pace.allCases, [false, true])
    func kaleBeforeEggs(pace: Pace, isBackwards: Bool) {
        func oriented(_ names: String) -> [Item] { isBackwards ? items(names).reversed() : items(names) }
        var learner = RouteLearner()
        learner.walk(oriented("Avocados, Eggs, Milk"), at: pace)
        learner.walk(oriented("Kale, Carrots, Onions, Bell Peppers, Avocados"), at: pace)
        #expect(learner.gives(oriented("Kale, Carrots, Onions, Bell Peppers, Avocados, Eggs, Milk")))
    }

    @Test("Trips that contradict nothing are all obeyed, however many", arguments: [Pace.script, .walking])
    func consistentHistory(pace: Pace) {
        var random = SeededRandom(seed: 5)
        let store = (weeklyWalk + unknownItems(40)).shuffled(using: &random)
        var learner = RouteLearner()
        var trips: [[Item]] = []
        for _ in 0..<40 {
            let trip = store.filter { _ in Int.random(in: 0..<8, using: &random) == 0 }
            learner.walk(trip, at: pace)
            trips.append(trip)
            #expect(trips.allSatisfy(learner.gives))
        }
    }

    @Test("Repeating another order makes it the order", arguments: Pace.allCases, [1, 4])
    func changeOfMind(pace: Pace, earlierTrips: Int) {
        var random = SeededRandom(seed: 6)
        let other = weeklyWalk.shuffled(using: &random)
        var learner = RouteLearner()
        learner.walk(weeklyWalk, at: pace, times: earlierTrips)
        learner.walk(other, at: pace, times: pace == .walking ? 4 : 2)
        #expect(learner.gives(other))
    }

    @Test("Quick trips the other way round take new items with them")
    func quickReversal() {
        var learner = RouteLearner()
        learner.walk(weeklyWalk, at: .script, times: 4)
        learner.walk(weeklyWalk.reversed(), at: .script, times: 2)
        #expect(learner.gives(weeklyWalk.reversed()))
        #expect(learner.gives(items("pears, spaghetti, yogurt")))
    }

    @Test("A repeated order outlasts one slip", arguments: Pace.allCases)
    func oneSlip(pace: Pace) {
        var learner = RouteLearner()
        learner.walk(weeklyWalk, at: pace, times: 2)
        learner.walk(Array(weeklyWalk[1...]) + [weeklyWalk[0]], at: pace)
        #expect(learner.gives(weeklyWalk))
    }

    @Test("The first real walk replaces a trial at the kitchen table")
    func firstWalk() {
        var random = SeededRandom(seed: 7)
        var learner = RouteLearner()
        learner.walk(weeklyWalk.shuffled(using: &random), at: .kitchenTable)
        learner.walk(weeklyWalk)
        #expect(learner.gives(weeklyWalk))
    }

    @Test("A trip of one item teaches nothing", arguments: 0...2)
    func oneTick(ticks: Int) {
        var learner = RouteLearner()
        learner.walk(Array(repeating: Item(named: "milk"), count: ticks))
        #expect(learner.snapshot == RouteLearner().snapshot)
    }
}
