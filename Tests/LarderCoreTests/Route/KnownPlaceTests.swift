import Testing

@testable import LarderCore

@Suite struct KnownPlaceTests {
    private var learner = RouteLearner()

    /// The ones among `names` that the route knows, which a restart must not change.
    private func known(_ names: String) throws -> [Item] {
        let restored = try #require(Route(snapshot: learner.route.snapshot))
        #expect(items(names).map(restored.knows) == items(names).map(learner.route.knows))
        return items(names).filter(learner.route.knows)
    }

    @Test("A ticked item is known, and its shelf mate is a guess", arguments: Pace.allCases)
    mutating func ticked(pace: Pace) throws {
        #expect(try known("milk, apples, pears").isEmpty)
        learner.walk(items("milk, apples"), at: pace)
        #expect(try known("milk, apples, pears") == items("milk, apples"))
    }

    @Test("A dragged item is known, and the never-seen lines around it stay guesses")
    mutating func dragged() throws {
        learner.learn(drag: Item(named: "bleach"), after: Item(named: "kale"), before: Item(named: "milk"))
        #expect(try known("kale, bleach, milk") == items("bleach"))
        learner.walk(items("bread, rice"))
        #expect(try known("kale, bleach, milk") == items("bleach"))
        learner.walk(items("kale, bread"))
        #expect(try known("kale, bleach, milk") == items("kale, bleach"))
    }

    @Test("An item that was only ever ticked at the till is a guess")
    mutating func tickedAtTheTill() throws {
        learner.walk(weeklyWalk)
        learner.walk(items("pears") + weeklyWalk.reversed(), at: .kitchenTable)
        #expect(try known("pears, apples") == items("apples"))
    }
}
