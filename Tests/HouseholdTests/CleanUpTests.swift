import Testing

@testable import Household

struct CleanUpTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    var shown: [[String?]] {
        get throws { try home.lines.map { [$0.name, $0.amount, $0.note] } }
    }

    @Test func textIsReadOnAddingAndKeptAsTyped() async throws {
        try await phone.make(
            "addItem", ["id": "n", "store": "s1", "text": "2 cups flour, sifted", "note": "for Sunday"])
        #expect(try shown == [["Flour", "2 cups", "sifted; for Sunday"]])
        #expect(phone.rows["need/n"]?["text"] as? String == "2 cups flour, sifted")

        try await phone.make("keepAsTyped", ["id": "n"])
        #expect(try shown == [["2 cups flour, sifted", nil, "for Sunday"]])
        #expect(phone.item(named: "Flour")?["state"] as? String == "unused")
    }

    @Test func whatWasKeptAsTypedStaysSoUntilItIsCleanedUp() async throws {
        let first = try await phone.add(["3 bears porridge"])[0]
        try await phone.make("keepAsTyped", ["id": first])
        try await phone.make("remove", ["needs": [phone.seen(first)]])
        let second = try await phone.add(["3 Bears porridge"])[0]
        #expect(try shown == [["3 Bears porridge", nil, nil]])

        try await phone.make("cleanUp", ["id": second])
        try await phone.add(["3 bears porridge"])
        #expect(try home.lines.map(\.amount) == ["6"])
    }

    @Test func anEditedTitleIsReadOnlyOnRequest() async throws {
        let need = try await phone.add(["1 l milk"])[0]
        try await phone.make("editItem", ["id": need, "name": "3 onions, diced", "note": "red"])
        #expect(try shown == [["3 onions, diced", "1 l", "red"]])
        for _ in 1...2 {
            try await phone.make("cleanUp", ["id": need])
            #expect(try shown == [["Onions", "3", "diced; red"]])
        }
    }

    @Test(arguments: [
        (["2 courgettes", "3 courgettes"], ["Courgettes": "5"]),
        (["Oat milk", "oat milk", "OAT MILK", "milk"], ["Oat milk": "", "Milk": ""]),
        (["2 tbsp honey", "100 g honey"], ["Honey": "100 g + 2 tbsp"]),
        (["500 g potato", "potatoes 1kg"], ["Potato": "1.5 kg"]),
    ])
    func thereIsOneLinePerThing(texts: [String], lines: [String: String]) async throws {
        try await phone.add(texts)
        #expect(try Dictionary(uniqueKeysWithValues: home.lines.map { ($0.name, $0.amount ?? "") }) == lines)
    }

    @Test func cansAreNotTheFreshThing() async throws {
        let needs = try await phone.add(["2 tins peas", "4 tomatoes", "tinned peas"])
        #expect(try home.lines.map(\.category) == [.produce, .pantry])
        try await phone.make("editItem", ["id": needs[0], "name": "Cherry tomatoes"])
        #expect(try home.lines.map(\.category) == [.produce, .pantry, .pantry])
    }

    @Test func keepingAsTypedHidesNoOtherAmount() async throws {
        let need = try await phone.add(["1/2 lb ham"])[0]
        try await phone.make("editItem", ["id": need, "amount": "3 packs"])
        try await phone.make("keepAsTyped", ["id": need])
        try await phone.add(["1.2 lb ham"])
        #expect(try Set(shown) == [["1/2 lb ham", "3 packs", nil], ["Ham", "1.2 lb", nil]])
    }
}
