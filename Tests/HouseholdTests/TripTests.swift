import Foundation
import Testing

@testable import Household

struct TripTests {
    let home: TestHome
    let phone: TestPhone
    /// Far from the order that a new store starts with.
    let walk = ["Soap", "Rice", "Milk", "Apples"]

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    func positions(in home: TestHome) async throws -> [Double] {
        try await home.phone().rows("place").map { $0["position"] as! Double }
    }

    @Test func nothingMovesUntilTheTripEnds() async throws {
        let needs = try await phone.add(walk)
        let before = try home.names
        phone.tick(needs)
        try await phone.sync()
        #expect(try home.names == before && before != walk)
        try await phone.finish(needs)
        try await phone.add(walk.sorted())
        #expect(try home.names == walk && home.store.trips == 1)
    }

    enum Meanwhile: CaseIterable { case nothing, anotherTick, aDrag }

    @Test(arguments: Meanwhile.allCases)
    func learningAheadGivesTheSameRoute(meanwhile: Meanwhile) async throws {
        func learner(of home: TestHome, isAhead: Bool) async throws -> Data? {
            let (phone, store) = try await (home.phone(), home.store)
            let needs = try await phone.add(walk)
            phone.tick(needs.prefix(3))
            try await phone.sync()
            let ahead = try #require(await home.households.learnAhead(tripOf: phone.device, in: store.id))
            switch meanwhile {
            case .nothing: break
            case .anotherTick: phone.tick(needs.suffix(1))
            case .aDrag: phone.queue("moveItem", ["store": "s1", "id": needs[3], "after": needs[0]])
            }
            try await phone.sync()
            let isUsable = try home.households.read(as: phone.device) { records in
                let trip = try #require(try records.lastTrip(of: phone.device.id, in: store.id))
                let lesson = try #require(try records.lesson(from: trip.id))
                let learner = try #require(try records.stored("learner", of: RouteID(store: store.id)))
                return ahead.result(of: lesson, after: learner) != nil
            }
            #expect(isUsable == (meanwhile == .nothing))
            return try await home.households.write(as: phone.device) {
                $0.learnedAhead = isAhead ? ahead : nil
                try $0.finishTrip(in: store)
                return try $0.records.stored("learner", of: RouteID(store: store.id))
            }
        }
        let usual = try #require(await learner(of: TestHome(), isAhead: false))
        #expect(try await learner(of: home, isAhead: true) == usual)
    }

    @Test func aTripEndsAfterFortyFiveIdleMinutes() async throws {
        phone.tick(try await phone.add(walk))
        try await phone.sync()
        home.clock.advance(minutes: 44)
        try await home.households.keepHouse()
        #expect(try home.store.trips == 0)
        home.clock.advance(minutes: 1)
        try await home.households.keepHouse()
        #expect(try home.names == walk && home.store.trips == 1)
    }

    @Test func ticksThatArriveLateJoinTheirTrip() async throws {
        let needs = try await phone.add(walk)
        phone.tick(needs.prefix(2))
        try await phone.sync()
        phone.tick(needs.suffix(2))
        home.clock.advance(minutes: 120)
        try await home.households.keepHouse()
        try await phone.finish(needs)
        try await phone.add(walk.sorted())
        #expect(try home.names == walk && home.store.trips == 1)
    }

    @Test func twoTripsInOneOutboxStayTwo() async throws {
        let needs = try await phone.add(walk)
        phone.tick(needs.prefix(2))
        home.clock.advance(minutes: 45)
        phone.tick(needs.suffix(2))
        try await phone.finish(needs)
        #expect(try home.store.trips == 2)
    }

    enum Moment: CaseIterable { case duringTheTrip, afterUndoingDone }

    @Test(arguments: Moment.allCases)
    func anUntickTeachesNothing(moment: Moment) async throws {
        let needs = try await phone.add(["Bread"] + walk)
        phone.tick(needs)
        if moment == .afterUndoingDone {
            try await phone.finish(needs)
            phone.queue("restore", ["ids": needs])
        }
        phone.queue("uncheck", ["ids": [needs[0]]])
        try await phone.finish(needs)

        let careful = try await TestHome().phone()
        try await careful.add(["Bread"])
        try await careful.shop(walk)
        #expect(try await positions(in: home) == positions(in: careful.home))
        #expect(try home.store.trips == 1)
    }

    @Test func twoShoppersAreNotInterleavedWhateverTheirClocks() async throws {
        let needs = try await phone.add(walk)
        let other = try await home.phone()
        other.skew = -400 * 24 * 3600
        for index in 0..<2 {
            other.tick([needs[index + 2]])
            try await other.sync()
            phone.tick([needs[index]])
            try await phone.sync()
        }
        try await phone.finish(needs)
        #expect(try home.store.trips == 2)
        try await phone.add(walk)
        #expect(try home.names.filter(walk.prefix(2).contains) == ["Soap", "Rice"])
        #expect(try home.names.filter(walk.suffix(2).contains) == ["Milk", "Apples"])
    }

    @Test func untickingAnOldListToUseItAgainKeepsWhatItTaught() async throws {
        let needs = try await phone.add(walk)
        for week in 1...2 {
            phone.tick(needs)
            try await phone.sync()
            home.clock.advance(minutes: 7 * 24 * 60)
            try await home.households.keepHouse()
            phone.queue("uncheck", ["ids": needs])
            try await phone.finish([])
            #expect(try home.names == walk && home.store.trips == week)
        }
    }

    @Test func aTripCorrectedAfterACheckpointGivesTheSameRouteAsACarefulOne() async throws {
        let careful = try await TestHome().phone()
        for phone in [phone, careful] {
            for _ in 1...5 { try await phone.shop(walk) }
        }
        let needs = try await phone.add(["Bread"] + walk)
        phone.tick(needs)
        try await phone.finish(needs)
        phone.queue("uncheck", ["ids": [needs[0]]])
        try await phone.finish([])
        try await careful.add(["Bread"])
        try await careful.shop(walk)
        #expect(try await positions(in: home) == positions(in: careful.home))
    }

    @Test func aLineMovedToAnotherStoreIsSafeFromAStaleRemoval() async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        let need = try await phone.add(["Milk", "Soap"])[0]
        phone.queue("moveToStore", ["ids": [need], "store": "s2"])
        phone.queue("remove", ["needs": [phone.seen(need)]])
        #expect(try await phone.sync().outcomes == ["applied", "changed_meanwhile"])
        #expect(try await phone.lists() == ["Shop": ["Soap"], "Market": ["Milk"]])
    }

    @Test func oneTickIsNoTrip() async throws {
        try await phone.shop(["Milk"])
        #expect(try home.store.trips == 0)
    }

    @Test func aDragHoldsInItsOwnStoreOnly() async throws {
        phone.queue("addStore", ["id": "s2", "name": "Market", "list": "l1"])
        let needs = try await phone.add(["Apples", "Milk", "Soap"])
        phone.queue("moveItem", ["store": "s1", "id": needs[2], "after": needs[0], "before": needs[1]])
        #expect(try await Set(phone.sync().rows.map { $0["store"] as? String }) == ["s1"])
        #expect(try home.names == ["Apples", "Soap", "Milk"])
    }

    @Test func aRouteThatCannotBeReadIsRebuiltFromTripsAndDrags() async throws {
        try await phone.shop(walk)
        let needs = try await phone.add(walk)
        phone.queue("moveItem", ["store": "s1", "id": needs[3], "before": needs[0]])
        try await phone.sync()
        try await home.execute("UPDATE route SET route = x'00', learner = x'00'")
        try await phone.add(["Ploom"])
        #expect(try home.names.filter(walk.contains) == ["Apples", "Soap", "Rice", "Milk"])
    }

    @Test func withNothingLearnedTheOrderOfAddingDoesNotMatter() async throws {
        let list = ["Ploom", "Soap", "Limes", "Lemons", "Brindle", "Milk"]
        let other = try await TestHome().phone()
        try await phone.add(list)
        try await other.add(list.reversed())
        #expect(try home.names == other.home.names)
    }
}
