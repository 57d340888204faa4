import LarderCore
import Testing

@testable import Household

struct QuickAddTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    func offered(in store: String = "s1") throws -> [Habit] {
        try home.households.read(as: phone.device) {
            try QuickAdd(for: $0.openStore(ID(rawValue: store)!), at: home.clock.now, in: $0).offered()
        }
    }

    func shop(_ walk: [String], in store: String = "s1", thenWait days: Double = 6) async throws {
        try await phone.shop(walk, in: store)
        home.clock.advance(minutes: days * 24 * 60)
    }

    @Test func aNewHouseholdSeesStaplesThatAreNotOnItsList() async throws {
        #expect(try offered().map(\.name) == Staples.names)
        try await phone.add([Staples.names[0].lowercased()])
        #expect(try offered().map(\.name) == Array(Staples.names.dropFirst()))
    }

    @Test func whatIsOftenBoughtComesFirstWithItsRhythm() async throws {
        try await shop(["Kefir", "Capers"])
        for _ in 1...4 { try await shop(["Kefir"]) }
        let habits = try offered()
        #expect(habits.prefix(2).map(\.name) == ["Kefir", "Capers"])
        #expect(habits[0].purchases == 5 && habits[0].usualDays == 6 && habits[1].usualDays == nil)
    }

    @Test func aDismissalHoldsUntilTheNextPurchase() async throws {
        try await shop(["Kefir"])
        let staple = try #require(try offered().last)
        for item in [try phone.itemID("Kefir"), staple.item.rawValue] {
            try await phone.make("dismissSuggestion", ["item": item])
        }
        #expect(try !offered().contains { ["Kefir", staple.name].contains($0.name) })
        try await shop(["Kefir"])
        try await phone.make("restoreSuggestion", ["item": staple.item.rawValue])
        #expect(try offered().first?.name == "Kefir" && offered().last?.name == staple.name)
    }

    @Test func aListIsOfferedWhatWasBoughtFromIt() async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Hardware", "list": "l2"])
        try await shop(["Kefir"])
        try await shop(["Screws"], in: "s2")
        #expect(try offered(in: "s2").filter { $0.purchases > 0 }.map(\.name) == ["Screws"])
    }

    @Test func aTickThatIsTakenBackIsNoPurchase() async throws {
        let needs = try await phone.add(["kefir", "capers"])
        phone.tick(needs)
        try await phone.make("uncheck", ["ids": [needs[1]]])
        try await phone.finish(needs)
        #expect(try home.households.read(as: phone.device) { try $0.mostBought().map(\.name) } == ["Kefir"])
    }
}
