import Testing

@testable import LarderCore

@Suite struct RouteTests {
    @Test("With nothing learned, shelves come in the lexicon's order and unknown names last")
    func typicalWalk() {
        let shelved = Lexicon.standard.shelves.map { Item(key: $0.name, shelf: $0) }
        #expect(RouteLearner().gives(shelved + [Item(key: "aaa", shelf: nil)]))
    }

    @Test("Never-seen items of one shelf are alphabetical")
    func alphabetical() {
        let shelf = Item(named: "apples").shelf
        let keys = ["7up", "a", "ab", "apple", "apricot", "pear", "zucchini", "яблоко"]
        #expect(RouteLearner().gives(keys.map { Item(key: $0, shelf: shelf) }))
    }

    @Test("Names that begin alike still get positions of their own, with room between them")
    func distinctPositions() {
        let positions = unknownItems(5_000).map(Route().position).sorted()
        #expect(zip(positions, positions.dropFirst()).allSatisfy { $0 < ($0 + $1) / 2 && ($0 + $1) / 2 < $1 })
    }

    @Test("Sorting keeps duplicates and ignores the order typed")
    func sorting() {
        let list = items("ice cream, milk, kale, milk")
        #expect(Route().sorted(list) == items("kale, milk, milk, ice cream"))
        #expect(Route().sorted(list.reversed()) == Route().sorted(list))
    }

    @Test("A shelf that the route has never heard of goes with its category")
    func newShelf() {
        let item = Item(key: "quark", shelf: Shelf(category: .dairy, aisle: "new", name: "new"))
        let list = weeklyWalk.filter { $0.category != .dairy } + [Item(named: "milk")]
        #expect(RouteLearner().neighbours(of: item, in: list).contains(Item(named: "milk")))
    }
}
