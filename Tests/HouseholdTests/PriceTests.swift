import Testing

@testable import Household

struct PriceTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    func price(_ need: String, _ minor: Int?, in store: String = "s1", _ currency: String = "EUR")
        async throws
    {
        var args: Fields = ["store": store, "needs": [need], "currency": currency, "at": 0]
        args["minor"] = minor
        try await phone.make("setPrice", args)
    }

    func buy(_ needs: [String]) async throws {
        phone.tick(needs)
        try await phone.finish(needs)
    }

    var costs: [Int?] {
        get throws { try home.lines.map(\.price) }
    }

    @Test func thePricePaidIsKeptAndTheUnitPriceDerived() async throws {
        try await price(phone.add(["750 g couscous"])[0], 129)
        let unitPrice = phone.rows("price")[0]["unitPrice"] as? Fields
        #expect(try costs == [129])
        #expect(unitPrice?["minor"] as? Double == 172 && unitPrice?["per"] as? String == "kg")
        #expect(phone.rows["preference/currency"]?["value"] as? String == "EUR")
    }

    @Test func aPriceIsRememberedInItsStoreAndCurrency() async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l1"])
        let first = try await phone.add(["750 g couscous"])
        try await price(first[0], 129)
        try await price(first[0], 999, in: "s2")
        try await buy(first)
        let second = try await phone.add(["1.5 kg couscous"])[0]
        #expect(try costs == [258])

        try await price(second, 300)
        #expect(try costs == [300])
        try await price(second, nil)
        #expect(try costs == [258])
        try await phone.make("setCurrency", ["currency": "JPY"])
        #expect(try costs == [nil])
    }

    @Test func partsWithPricesOfTheirOwnAddUp() async throws {
        let needs = try await phone.add(["6 limes", "1 lime", "2 limes", "limes"])
        try await price(needs[0], 100)
        try await price(needs[1], 60)
        #expect(try costs == [280])
    }

    @Test(arguments: [
        ("500 g mince", "2", "2 × 500 g"), ("3 leeks", "1kg", "1 kg"), ("2 cans beans", "3", "3 cans"),
        ("rice", "lots", "lots"),
    ])
    func aQuantityFieldJoinsTheText(text: String, quantity: String, amount: String) async throws {
        try await phone.make("addItem", ["id": "n", "store": "s1", "text": text, "amount": quantity])
        #expect(try home.lines.map(\.amount) == [amount])
    }

    @Test func aTripKeepsWhatItCostThen() async throws {
        let first = try await phone.add(["2 lemons", "soap"])
        phone.tick(first)
        try await price(first[0], 100)
        try await phone.finish(first)
        try await phone.shop(["4 lemons"])
        try await price(phone.add(["2 lemons"])[0], 500)
        let trips = try home.households.read(as: phone.device) { try $0.pastTrips(before: nil).trips }
        #expect(trips.map { [$0.spent?.minor, $0.spent?.unpriced] } == [[200, 0], [100, 1]])
    }

    @Test func aPriceFollowsARenameAndAMerge() async throws {
        let typo = try await phone.add(["mlik"])[0]
        try await price(typo, 120)
        try await phone.make("editItem", ["id": typo, "name": "Milk"])
        try await buy([typo])
        try await phone.add(["whole milk"])
        try await phone.make(
            "mergeItems", ["item": phone.itemID("Milk"), "into": phone.itemID("Whole milk")])
        #expect(try costs == [120])
    }

    @Test func aWrongPriceOrCurrencyLeavesTheOldOne() async throws {
        let need = try await phone.add(["milk"])[0]
        try await price(need, 120)
        for (minor, currency) in [(-1, "EUR"), (Int.max, "EUR"), (1, "euro")] {
            phone.queue(
                "setPrice", ["store": "s1", "needs": [need], "minor": minor, "currency": currency, "at": 0])
        }
        #expect(try await phone.sync().outcomes == ["invalid_price", "invalid_price", "invalid_field"])
        #expect(try costs == [120])
    }
}
