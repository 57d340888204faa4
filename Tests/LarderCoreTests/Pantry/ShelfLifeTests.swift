import Foundation
import TestSupport
import Testing

@testable import LarderCore

struct ShelfLifeTests {
    struct Case: Decodable {
        let name: String
        let life: ShelfLife
        let place: StoragePlace
        let bought: CalendarDay
        let opened, moved, expires: CalendarDay?
    }

    private func life(_ name: String) -> ShelfLife {
        .of(name: name, category: Item(named: name).category)
    }

    @Test(arguments: try sharedCases("expiry") as [Case])
    func aBatchExpiresWhenPhonesPredict(shared: Case) {
        let expiry = shared.life.expiry(
            place: shared.place, bought: shared.bought, opened: shared.opened, moved: shared.moved)
        #expect(expiry == shared.expires, "\(shared.name)")
    }

    @Test(
        arguments: [
            ("milk", .fridge, 7), ("bananas", .cupboard, 5), ("eggs", .fridge, 28),
            ("potatoes", .cupboard, 45),
            ("steak", .fridge, 3), ("beef mince", .fridge, 1), ("salmon", .fridge, 1),
            ("tomatoes", .cupboard, 5),
            ("tinned tomatoes", .cupboard, 450), ("frozen peas", .freezer, 420), ("apricots", .cupboard, 3),
            ("dried apricots", .cupboard, 180), ("pasta", .cupboard, 730), ("fresh pasta", .fridge, 1),
            ("UHT milk", .cupboard, 270), ("ice cream", .freezer, 180), ("vanilla ice cream", .freezer, 180),
        ] as [(String, StoragePlace, Int)])
    func foodKeepsAsACookExpects(name: String, place: StoragePlace, days: Int) {
        #expect(life(name).place == place)
        #expect(life(name).days[place] == days)
    }

    @Test(arguments: [
        ("courgettes", "zucchini"), ("organic aubergine", "eggplant"), ("Heinz ketchup", "ketchup"),
        ("strawberies", "strawberries"), ("Gala apples", "apples"),
    ])
    func otherNamesKeepAsLong(name: String, plain: String) {
        #expect(life(name) == life(plain))
    }

    @Test(arguments: [
        "salt", "caster sugar", "vodka", "ice", "loo roll", "cupcake liners", "zorblax", "", "?!",
    ])
    func someThingsHaveNoDate(name: String) {
        #expect(life(name).days.isEmpty)
    }

    @Test func aCorrectedCategoryIsFollowed() {
        #expect(ShelfLife.of(name: "spinach", category: .frozen) == life("frozen spinach"))
        #expect(ShelfLife.of(name: "zorblax", category: .meat).days[.fridge] == 1)
        #expect(ShelfLife.of(name: "lemons", category: .household) == .lasting)
        // Where a store has them changes nothing about these.
        #expect(ShelfLife.of(name: "eggs", category: .baking) == life("eggs"))
        #expect(ShelfLife.of(name: "frozen peas", category: .produce).place == .freezer)
    }

    @Test func everyLineOfTheTableIsReadAndEveryFoodShelfHasOne() {
        let sections = ShelfLifeTable.standard.sections
        let rules = sections.values.flatMap { $0.exceptions + [$0.general].compactMap(\.self) }
        #expect(rules.count + 1 == LexiconFile.lines(of: "shelf-lives").count, "[any food] has no figures")
        #expect(rules.filter { !$0.life.days.isEmpty && $0.life.days[$0.life.place] == nil } == [])

        let foods = Category.allCases.filter { sections[ShelfLifeTable.header(of: $0)] != nil }
        let shelves = Lexicon.standard.shelves.filter { foods.contains($0.category) }.map(\.name)
        let headers = shelves + foods.map(ShelfLifeTable.header) + ["any food", "baby food and formula"]
        #expect(Set(headers).symmetricDifference(sections.keys) == [])
    }

    /// Prints the counts that docs/shelf-life.md gives.
    @Test func noFreshMeatOrFishKeepsOverAWeek() {
        let raw = ["poultry", "beef", "pork", "lamb and game", "fresh fish", "shellfish"]
        var sources: [String: Int] = [:]
        LexiconFile.things.forEachLine { line in
            let table = ShelfLifeTable.standard
            guard let section = table.sections[line.shelf], let name = line.names.first,
                let rule = table.rule(for: name, category: Item(named: name).category)
            else { return }
            if raw.contains(line.shelf) { #expect(rule.life.days[.fridge, default: 0] <= 7, "\(name)") }
            let source = rule.life.days.isEmpty ? "no date" : rule.isEstimated ? "estimate" : "USDA"
            sources["\(source), \(rule == section.general ? "shelf's" : "own")", default: 0] += 1
        }
        print(sources.sorted { $0.key < $1.key })
    }
}
