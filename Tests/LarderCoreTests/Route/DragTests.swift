import TestSupport
import Testing

@testable import LarderCore

@Suite struct DragTests {
    private static let regular = {
        var learner = RouteLearner()
        learner.walk(weeklyWalk, times: 5)
        return learner
    }()

    private var learner = regular
    private let eggs = Item(named: "eggs")
    private let pasta = Item(named: "pasta")
    private let rice = Item(named: "rice")

    @Test("Any drag lands between its neighbours and moves nothing else", arguments: [false, true])
    mutating func landsAtOnce(isNewStore: Bool) {
        if isNewStore { learner = RouteLearner() }
        var random = SeededRandom(seed: 1)
        var list = learner.route.sorted(weeklyWalk + items("pears, quince, yogurt, tea") + unknownItems(5))
        for _ in 0..<100 {
            let item = list.remove(at: .random(in: list.indices, using: &random))
            let index = Int.random(in: 0...list.count, using: &random)
            let others = list.map(learner.route.position)
            learner.learn(drag: item, after: list[..<index].last, before: list[index...].first)
            #expect(list.map(learner.route.position) == others)
            list.insert(item, at: index)
            #expect(learner.gives(list))
        }
    }

    @Test("A list rearranged by many drags stays so after a trip for other things", arguments: [5, 25, 200])
    mutating func rearranged(drags: Int) {
        var random = SeededRandom(seed: 2)
        var list = weeklyWalk
        for _ in 0..<drags {
            let item = list.remove(at: .random(in: list.indices, using: &random))
            let index = Int.random(in: 0...list.count, using: &random)
            learner.learn(drag: item, after: list[..<index].last, before: list[index...].first)
            list.insert(item, at: index)
        }
        learner.walk(items("pears, tea"))
        #expect(learner.gives(list))
    }

    @Test("Hundreds of drags fit into one gap", arguments: [Side.earlier, .later], [2, 300])
    mutating func crowdedGap(end: Side, differentItems: Int) {
        let dragged = unknownItems(differentItems)
        var list = [pasta, rice]
        for turn in 0..<300 {
            let item = dragged[turn % differentItems]
            list.removeAll { $0 == item }
            let index = end == .earlier ? 1 : list.count - 1
            let others = list.map(learner.route.position)
            learner.learn(drag: item, after: list[index - 1], before: list[index])
            #expect(list.map(learner.route.position) == others)
            list.insert(item, at: index)
        }
        #expect(learner.gives(list))
    }

    @Test("The order stays right even when a gap runs out of numbers")
    mutating func exhaustedGap() {
        var list = [pasta, rice]
        for item in unknownItems(120) {
            let middle = list.count / 2
            learner.learn(drag: item, after: list[middle - 1], before: list[middle])
            list.insert(item, at: middle)
            #expect(learner.gives(list))
        }
        #expect(learner.gives(weeklyWalk))
    }

    @Test("A drag holds against older trips, through trips without the item")
    mutating func holds() {
        learner.learn(drag: eggs, after: pasta, before: rice)
        learner.walkWithSlips(weeklyWalk.filter { $0 != eggs }, times: 6)
        #expect(learner.gives([pasta, eggs, rice]))
    }

    @Test("The newest drag wins, and leaves behind what was dropped beside the item")
    mutating func newestWins() {
        let (milk, bread, bagels) = (Item(named: "milk"), Item(named: "bread"), Item(named: "bagels"))
        learner.learn(drag: eggs, after: pasta, before: rice)
        learner.learn(drag: milk, after: eggs, before: rice)
        learner.learn(drag: eggs, after: bread, before: bagels)
        learner.walk(items("coffee, soda, apples"))
        #expect(learner.gives([pasta, milk, rice, bread, eggs, bagels]))
    }

    @Test("A drag outlasts one trip the old way, and gives way to two")
    mutating func givesWay() {
        learner.learn(drag: eggs, after: pasta, before: rice)
        learner.walk(weeklyWalk)
        #expect(learner.gives([pasta, eggs, rice]))
        learner.walk(weeklyWalk)
        #expect(learner.gives(weeklyWalk))
    }

    @Test("A trip that agrees with a drag is obeyed exactly, either way round")
    mutating func agreeingTrips() {
        learner.learn(drag: eggs, after: pasta, before: rice)
        let trip = items("coffee, pasta, ploom, eggs, brindle, rice, soda")
        learner.walk(trip)
        #expect(learner.gives(trip))
        learner.walk(trip.reversed(), times: 2)
        #expect(learner.gives([pasta, eggs, rice]))
    }

    @Test("A drag to the top of a list in a new store lasts")
    mutating func toTheTop() {
        learner = RouteLearner()
        learner.learn(drag: Item(named: "ice cream"), after: nil, before: Item(named: "apples"))
        learner.walk(items("apples, bread, milk"))
        #expect(learner.gives(items("ice cream, apples, bread, milk")))
    }

    @Test("A drag between two never-seen items lasts")
    mutating func betweenStrangers() {
        learner = RouteLearner()
        learner.learn(drag: eggs, after: Item(named: "pears"), before: Item(named: "bananas"))
        learner.walk(items("bread, rice, bleach"))
        #expect(learner.gives(items("pears, eggs, bananas")))
    }

    @Test("A drag with no neighbour but itself teaches nothing")
    mutating func nowhere() {
        learner.learn(drag: eggs, after: nil, before: eggs)
        #expect(learner.snapshot == Self.regular.snapshot)
    }
}
