import Foundation
import LarderCore
import Testing

@testable import Household

/// Readings, pages, and recipes' needs.
struct RecipeSyncTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    var firstIngredientsItem: String? {
        let reading = phone.rows["recipe/r1"]?["reading"] as? Fields
        return (reading?["ingredients"] as? [Fields])?.first?["item"] as? String
    }

    func addIngredient(_ id: String, _ name: String, _ amount: String, scale: String = "1") {
        let args = ["id": id, "store": "s1", "recipe": "r1", "title": "Soup", "name": name]
        phone.queue("addIngredient", args.merging(["amount": amount, "scale": scale]) { own, _ in own })
    }

    @Test func aReadingNamesItemsWithoutMakingThem() async throws {
        phone.save(soup())
        try await phone.sync()
        #expect(phone.rows("item").isEmpty)
        try await phone.add(["leek"])
        #expect(try firstIngredientsItem == phone.itemID("Leek"))
    }

    @Test(arguments: [
        ("- a\r\n", Limit.readLines - 1), ("- " + String(repeating: "é ", count: 332) + "a\n", 63),
    ])
    func onlyTheStartOfAHugeRecipeIsRead(line: String, ingredients: Int) async throws {
        let text = "# Big\n" + String(repeating: line, count: 900_000 / line.utf8.count)
        phone.save(text)
        try await phone.catchUp()
        let reading = phone.rows["recipe/r1"]?["reading"] as? Fields
        #expect(phone.text()?.utf8.count == text.utf8.count)
        #expect((reading?["ingredients"] as? [Fields])?.count == ingredients)
    }

    @Test func aReadingFollowsItemsThatAreMergedAndSplit() async throws {
        phone.save(soup())
        try await phone.add(["leeks", "ramps"])
        let (leeks, ramps) = try (phone.itemID("Leeks"), phone.itemID("Ramps"))
        for (kind, item) in [("mergeItems", ramps), ("splitItem", leeks)] {
            try await phone.make(kind, ["item": leeks, "into": ramps])
            try await home.households.keepHouse()
            try await phone.sync()
            #expect(firstIngredientsItem == item)
        }
    }

    @Test func anEarlierReleasesReadingsAreMadeAgainAndSentOnlyIfTheyDiffer() async throws {
        for number in 1...30 { phone.save(soup(), as: "r\(number)") }
        try await phone.sync()
        let revision = phone.rows["recipe/r1"]?["revision"] as? String
        try await home.execute("UPDATE recipe SET reader = 0, reading = iif(id = 'r1', '[]', reading)")
        #expect(try await home.phone().rows("recipe").allSatisfy { $0["text"] as? String == soup() })
        try await phone.sync()
        try await home.households.keepHouse()
        #expect(try await phone.sync().rows.map { $0["id"] as! String } == ["r1"])
        #expect(firstIngredientsItem != nil && phone.rows["recipe/r1"]?["revision"] as? String == revision)
    }

    @Test func aFirstSyncBringsTheListThenRecipesThenVersionsInPagesOfBoundedSize() async throws {
        for (number, bytes) in [200_000, 200_000, 200_000, Page.bytes + 1, 10].enumerated() {
            let text = "# Long\n\n> " + String(repeating: "a", count: bytes)
            phone.save(text, as: "r\(number)", base: phone.save("# Short\n", as: "r\(number)"))
        }
        try await phone.add(["milk"])
        let new = TestPhone(home: home, device: phone.device)
        var pages: [[String]] = []
        for _ in 1...5 { pages.append(try await new.sync().rows.map { $0["type"] as! String }) }
        #expect(pages[0].count { $0 == "need" } == 1 && pages[0].count { $0 == "item" } == 1)
        #expect(pages.map { $0.count { $0 == "recipe" } } == [0, 2, 1, 1, 1])
        #expect(pages.map { $0.count { $0 == "recipeVersion" } } == [0, 0, 0, 0, 5])
        #expect(try await new.sync().rows.isEmpty)
    }

    @Test func anIngredientIsScaledExactlyMergesIntoItsLineAndCanBeTakenOff() async throws {
        try await phone.add(["100 g orzo"])
        addIngredient("n1", "orzo", "240 g", scale: "5/3")
        addIngredient("n2", "7 Up", "")
        try await phone.sync()
        let orzo = try #require(home.lines.first { $0.name == "Orzo" })
        #expect(orzo.amount == "500 g" && orzo.recipes?.map(\.title) == ["Soup"])
        #expect(try home.lines.first { $0.name == "7 Up" }.map(\.amount) == .some(nil))
        try await phone.make("remove", ["needs": [phone.seen("n1"), phone.seen("n2")]])
        #expect(try home.lines.map(\.amount) == ["100 g"] && home.lines[0].recipes == nil)
    }

    @Test func aLineThatThePhoneHadNoReadingOfIsUnderstood() async throws {
        phone.save("# Soup\n- 2 cups flour, sifted\n- 200 g | Orzo\n- rice, 90 g\n- Salt, to taste | |\n")
        addIngredient("n1", "2 cups flour, sifted", "", scale: "3/2")
        addIngredient("n2", "200 g", "Orzo", scale: "2")
        addIngredient("n3", "rice, 90 g", "", scale: "2/3")
        addIngredient("n4", "Salt, to taste", "")
        addIngredient("n5", "3 leeks", "", scale: "2")
        try await phone.sync()
        let lines = try home.lines.map { "\($0.name): \($0.amount ?? "")" }.sorted()
        #expect(lines == ["Flour: 3 cups", "Leeks: 6", "Orzo: 400 g", "Rice: 60 g", "Salt, to taste: "])
    }

    @Test func aNeedKeepsItsRecipeThroughEditsAndTicks() async throws {
        addIngredient("n1", "Leeks", "2")
        try await phone.make("editItem", ["id": "n1", "name": "Onions"])
        phone.tick(["n1"])
        try await phone.sync()
        #expect(phone.rows["need/n1"]?["recipeTitle"] as? String == "Soup")
    }

    @Test(arguments: ["0", "-1", "1/0", "lots", "", "99999999999999999999"])
    func aScaleThatIsNoNumberAboveZeroIsRefused(scale: String) async throws {
        addIngredient("n1", "Leeks", "2", scale: scale)
        phone.queue("scaleRecipe", ["recipe": "r1", "scale": scale])
        #expect(try await phone.sync().outcomes == ["invalid_scale", "invalid_scale"])
    }
}
