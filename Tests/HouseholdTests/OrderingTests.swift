import Testing

@testable import Household

/// Resetting a route, and ordering a store by hand.
struct OrderingTests {
    let home: TestHome
    let phone: TestPhone
    let typical = ["Apples", "Milk", "Soap"]
    let walk = ["Soap", "Apples", "Milk"]

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    @Test func aResetForgetsTheRouteButNotThePurchases() async throws {
        try await phone.shop(walk)
        let needs = try await phone.add(typical)
        try await phone.make("moveItem", ["store": "s1", "id": needs[1], "before": needs[2]])
        #expect(phone.rows("place").allSatisfy { $0["basis"] as? String == "learned" })

        try await phone.make("resetRoute", ["store": "s1"])
        #expect(try home.names == typical && home.store.trips == 0)
        #expect(phone.rows("place").allSatisfy { $0["basis"] as? String == "guessed" })
        #expect(try home.households.read(as: phone.device) { try $0.pastTrips(before: nil).trips.count } == 1)

        // Neither does a rebuild bring it back.
        try await home.execute("DELETE FROM route")
        try await phone.add(["bananas"])
        #expect(try home.names.filter(typical.contains) == typical)
    }

    @Test func aResetLeavesAnotherMembersOwnRoute() async throws {
        let ada = try await home.phone()
        try await ada.make("editMember", ["id": ada.device.member.rawValue, "ownRoute": true])
        try await ada.shop(walk)
        try await phone.make("resetRoute", ["store": "s1"])
        try await phone.add(typical)
        #expect(try await ada.lists() == ["Shop": walk])
    }

    @Test func onlyDragsReorderAManualStore() async throws {
        try await phone.make("editStore", ["id": "s1", "ordering": "manual"])
        let first = try await phone.add(["Milk", "Soap", "Apples"])
        #expect(try home.names == ["Milk", "Soap", "Apples"])

        phone.tick(first.reversed())
        try await phone.finish(first)
        let needs = try await phone.add(typical)
        #expect(try home.names == ["Milk", "Soap", "Apples"])
        try await phone.make("moveItem", ["store": "s1", "id": needs[0], "before": needs[1]])
        #expect(try home.names == ["Apples", "Milk", "Soap"])
        try await phone.make("editItem", ["id": needs[0], "name": "Pears"])
        #expect(try home.names == ["Pears", "Milk", "Soap"])
    }

    @Test func switchingKeepsTheOrderOnShowAndBackBringsWhatWasLearned() async throws {
        try await phone.shop(typical)
        try await phone.make("editStore", ["id": "s1", "ordering": "manual"])
        for _ in 1...4 { try await phone.shop(walk) }
        try await phone.add(walk)
        #expect(try home.names == typical)
        try await phone.make("editStore", ["id": "s1", "ordering": "learned"])
        #expect(try home.names == walk)
    }

    @Test func aGapCanBeDraggedIntoWithoutEnd() async throws {
        try await phone.make("editStore", ["id": "s1", "ordering": "manual"])
        let needs = try await phone.add(typical)
        for turn in 0..<70 {
            let (moved, other) = (2 - turn % 2, 1 + turn % 2)
            try await phone.make(
                "moveItem", ["store": "s1", "id": needs[moved], "after": needs[0], "before": needs[other]])
            #expect(try home.names == [typical[0], typical[moved], typical[other]])
        }
    }
}
