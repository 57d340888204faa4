import Testing

@testable import Household

struct OwnRouteTests {
    let home: TestHome
    let sam: TestPhone
    let ada: TestPhone
    let walk = ["Soap", "Rice", "Milk", "Apples"]
    let other = ["Rice", "Apples", "Soap", "Milk"]

    init() async throws {
        home = try await TestHome()
        (sam, ada) = try await (home.phone(), home.phone())
    }

    func choose(own: Bool) async throws {
        ada.queue("editMember", ["id": ada.device.member.rawValue, "ownRoute": own])
        #expect(try await ada.sync().outcomes == ["applied"])
    }

    @Test func anOwnRouteAndTheSharedOneTeachEachOtherNothing() async throws {
        try await choose(own: true)
        try await sam.shop(walk)
        try await ada.shop(other)
        let needs = try await ada.add(walk)
        #expect(try await sam.lists() == ["Shop": walk])
        #expect(try await ada.lists() == ["Shop": other])
        #expect(try home.store.trips == 1 && ada.rows("ownRoute").map { $0["trips"] as? Int } == [1])

        ada.queue("moveItem", ["store": "s1", "id": needs[2], "before": needs[1]])
        #expect(try await ada.lists()["Shop"]?.first == "Milk")
        #expect(try await sam.lists() == ["Shop": walk])
        try await choose(own: false)
        #expect(try await ada.lists() == ["Shop": walk])
    }

    @Test func itStartsFromItsOwnersTripsOrElseFromTheSharedRoute() async throws {
        ada.queue("addStore", ["id": "s2", "name": "Market", "list": "l1"])
        try await ada.shop(other)
        for store in ["s1", "s1", "s1", "s1", "s2"] { try await sam.shop(walk, in: store) }
        try await choose(own: true)
        try await sam.add(walk)
        #expect(try await ada.lists() == ["Shop": other, "Market": walk])
    }

    @Test func nobodyChoosesForAnother() async throws {
        sam.queue("editMember", ["id": ada.device.member.rawValue, "name": "Eve"])
        #expect(try await sam.sync().outcomes == ["not_you"])
    }
}
