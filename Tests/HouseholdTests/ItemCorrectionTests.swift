import Testing

@testable import Household

struct ItemCorrectionTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    func merge(_ name: String, into other: String) async throws {
        try await phone.make("mergeItems", ["item": phone.itemID(name), "into": phone.itemID(other)])
    }

    @Test func anItemsShelfLifeFollowsItsCategory() async throws {
        func life() -> Fields? { phone.item(named: "Spinach")?["shelfLife"] as? Fields }
        let needs = try await phone.add(["spinach"])
        #expect(life()?["place"] as? String == "fridge")
        try await phone.make("setCategory", ["id": needs[0], "category": "frozen"])
        #expect(life()?["place"] as? String == "freezer")
        #expect(life()?["days"] as? [String: Int] == ["freezer": 420, "fridge": 3])
    }

    @Test func aCorrectedCategoryMovesTheLineAndSticksInThatHouseholdOnly() async throws {
        let needs = try await phone.add(["zorblax", "apples", "soap"])
        try await phone.make("setCategory", ["id": needs[0], "category": "dairy"])
        #expect(try home.names == ["Apples", "Zorblax", "Soap"])

        phone.tick(needs)
        try await phone.finish(needs)
        try await phone.add(["2 ZORBLAXES"])
        #expect(try home.lines.map(\.category) == [.dairy])

        let stranger = try await home.phone(in: .new)
        try await stranger.add(["zorblax"], to: #require(stranger.rows("store")[0]["id"] as? String))
        #expect(stranger.item(named: "Zorblax")?["category"] as? String == "other")
    }

    @Test func anUnknownCategoryIsRejected() async throws {
        let need = try await phone.add(["milk"])[0]
        phone.queue("setCategory", ["id": need, "category": "cows"])
        #expect(try await phone.sync().outcomes == ["invalid_field"])
    }

    @Test func mergedItemsShareALineNowAndLaterUntilTheyAreSplit() async throws {
        try await phone.add(["2 courgettes", "3 zucchini"])
        try await merge("Zucchini", into: "Courgettes")
        try await phone.add(["1 zucchini"])
        #expect(try home.lines.map(\.amount) == ["6"])

        try await phone.make("splitItem", ["item": phone.itemID("Zucchini")])
        #expect(try home.lines.map { "\($0.amount!) \($0.name)" }.sorted() == ["2 Courgettes", "4 Zucchini"])
    }

    @Test func aMergedLineHasTheNameThatWasKept() async throws {
        try await phone.add(["brocoli", "2 broccoli"])
        try await merge("Brocoli", into: "Broccoli")
        #expect(try home.names == ["Broccoli"])
    }

    @Test func anEditCorrectsAnItemsSpelling() async throws {
        try await phone.make("editItem", ["id": phone.add(["tomatos"])[0], "name": "tomatoes"])
        #expect(phone.rows("item").map { $0["name"] as? String } == ["Tomatoes"])
    }

    @Test func twoPhonesMayMergeInOppositeDirections() async throws {
        try await phone.add(["pop", "soda"])
        try await merge("Pop", into: "Soda")
        try await merge("Soda", into: "Pop")
        try await phone.add(["pop", "soda"])
        #expect(try home.lines.count == 1)
    }

    @Test func theSurvivorTakesOverWhatTheRouteLearned() async throws {
        for _ in 1...2 { try await phone.shop(["Soap", "Zucchini", "Rice", "Milk", "Apples"]) }
        try await phone.add(["zorblax", "soap", "rice", "milk", "apples"])
        try await merge("Zucchini", into: "Zorblax")
        #expect(try home.names == ["Soap", "Zorblax", "Rice", "Milk", "Apples"])
    }
}
