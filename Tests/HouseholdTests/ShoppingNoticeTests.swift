import Foundation
import Testing

@testable import Household

struct ShoppingNoticeTests {
    private let home: TestHome
    private let sam: TestPhone
    private let alex: TestPhone

    init() async throws {
        home = try await TestHome()
        sam = try await home.browser(of: "Sam")
        alex = try await home.browser(of: "Alex")
    }

    /// What Sam is sent once the list has been quiet.
    private func news() async throws -> [String] {
        home.clock.advance(seconds: AdditionBatch.quietTime)
        return try await sam.titles()
    }

    /// Gives the need that was ticked.
    @discardableResult
    private func startTrip(by phone: TestPhone) async throws -> String {
        let needs = try await phone.add(["bread"])
        phone.tick(needs)
        try await phone.sync()
        return needs[0]
    }

    @Test func theOthersHearOfTheShopOnceInAWhile() async throws {
        let tablet = try await home.newPhone(.browser, named: "Tablet", of: sam.device.member)
        try await tablet.subscribe()
        try await home.browser(of: "Kim").subscribe(to: [.timer])
        #expect(try await sam.announce() == Announcement(told: 1, repeated: false))
        let notice = try #require(try await alex.pushes().first)
        #expect(
            [notice.title, notice.body, notice.path] == ["Sam is at Shop", "Anything to add?", "/?store=s1"])
        #expect(try await tablet.pushes().isEmpty)

        home.clock.advance(minutes: 9)
        #expect(try await tablet.announce() == Announcement(told: 1, repeated: true))
        #expect(try await alex.pushes().isEmpty)
        home.clock.advance(minutes: 1)
        try await sam.announce()
        #expect(try await alex.titles() == ["Sam is at Shop"])
    }

    @Test(arguments: [true, false])
    func anAnnouncementWaitsForTheAppToBePutAway(isDoneByThen: Bool) async throws {
        #expect(try await sam.announce(inFront: [alex]).told == 0)
        #expect(try await alex.pushes(Attention(isInFront: true, lastInFront: home.clock.now)).isEmpty)
        if isDoneByThen { try await sam.finish([]) }
        home.clock.advance(minutes: 1)
        #expect(try await alex.titles() == (isDoneByThen ? [] : ["Sam is at Shop"]))
    }

    @Test func additionsComeAsOneWithoutWhatHasGoneSince() async throws {
        try await sam.announce()
        let gone = try await alex.add(["ham", "jam"])
        try await alex.add(["1 l milk", "Nutella"])
        home.clock.advance(seconds: 9)
        try await alex.add(["1 l milk", "eggs", "rice", "tea"])
        try await alex.make("remove", ["needs": [alex.seen(gone[0])]])
        try await alex.make("check", ["store": "s1", "needs": [alex.seen(gone[1])], "at": alex.time])
        home.clock.advance(seconds: 9)
        #expect(try await sam.pushes().isEmpty)
        home.clock.advance(seconds: 1)
        let pushes = try await sam.pushes()
        #expect(pushes.map(\.title) == ["Alex added milk, Nutella and 3 more"])
        #expect(pushes.map(\.body) == ["Shop: milk (2 l), Nutella, eggs, rice and tea"])
        #expect(pushes.map(\.badge) == [5])
        try await alex.add(["salt"])
        #expect(try await news() == ["Alex added salt"])
    }

    @Test func aSteadyTrickleDoesNotHoldThemBackForever() async throws {
        try await sam.announce()
        for name in ["milk", "eggs", "rice", "tea", "ham"] {
            #expect(try await sam.pushes().isEmpty)
            try await alex.add([name])
            home.clock.advance(seconds: 9)
        }
        #expect(try await sam.titles() == ["Alex added milk, eggs and 3 more"])
    }

    @Test func aLongPasteIsCounted() async throws {
        try await sam.announce()
        try await alex.add(["milk", "eggs"] + (1...AdditionBatch.mostParts).map { "thing\($0)x" })
        #expect(try await news() == ["Alex added milk, eggs and \(AdditionBatch.mostParts) more"])
    }

    @Test func anAuthorIsNotToldButATokenStandsOnlyForItself() async throws {
        let tablet = try await home.newPhone(.browser, named: "Tablet", of: sam.device.member)
        let speaker = try await home.newPhone(.program, named: "Speaker", of: sam.device.member)
        try await speaker.subscribe()
        try await sam.announce()
        try await tablet.add(["tea"])
        try await speaker.add(["milk"])
        try await alex.add(["eggs"])
        #expect(try await news() == ["Speaker and Alex added milk and eggs"])
        #expect(try await speaker.titles() == ["Alex added eggs"])
        #expect(try await alex.titles() == ["Sam is at Shop"])
    }

    @Test func everyWayOntoTheListCounts() async throws {
        try await alex.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        let bought = try await alex.add(["milk"])
        alex.tick(bought)
        try await alex.finish(bought)
        let rice = try await alex.put("rice")
        try await alex.make("setStockRule", ["id": alex.itemID("Rice"), "minimum": "1"])
        try await sam.announce()

        let elsewhere = try await alex.add(["eggs"], to: "s2")
        #expect(try await news() == [])
        try await alex.make("moveToStore", ["ids": elsewhere, "store": "s1"])
        #expect(try await news() == ["Alex added eggs"])
        try await alex.make("uncheck", ["ids": bought])
        #expect(try await news() == ["Alex added milk"])
        try await alex.make("addForMeal", ["id": "n1", "store": "s1", "meal": "m1", "name": "leeks"])
        #expect(try await news() == ["Alex added leeks"])
        try await alex.use("1", of: rice)
        #expect(try await news() == ["Larder added Rice"])
        try await alex.make("editItem", ["id": "n1", "note": "thin"])
        #expect(try await news() == [])
    }

    @Test func aTripCountsUntilItIsDone() async throws {
        try await alex.add(["tea"])
        let bread = try await startTrip(by: sam)
        try await alex.add(["milk"])
        #expect(try await news() == ["Alex added milk"])
        try await alex.add(["eggs"])
        try await sam.finish([bread])
        #expect(try await news() == [])
        try await alex.make("uncheck", ["ids": [bread]])
        #expect(try await news() == [])
    }

    @Test func doneOnAnotherPhoneEndsAnAnnouncementOnlyWithItsTrip() async throws {
        try await sam.announce()
        try await alex.finish([])
        try await alex.add(["milk"])
        #expect(try await news() == ["Alex added milk"])
        try await alex.finish([startTrip(by: sam)])
        try await alex.add(["eggs"])
        #expect(try await news() == [])
    }

    @Test(arguments: [
        "idle", "synced at home", "ticked by a token", "announced long ago", "at another store",
    ])
    func nobodyIsShoppingWho(is what: String) async throws {
        switch what {
        case "idle":
            try await startTrip(by: sam)
            home.clock.advance(seconds: Trip.idleTime)
        case "synced at home":
            sam.tick(try await sam.add(["bread"]))
            home.clock.advance(minutes: 60)
            try await sam.sync()
        case "ticked by a token":
            try await startTrip(by: home.newPhone(.program, named: "Speaker", of: sam.device.member))
        case "announced long ago":
            try await sam.announce()
            home.clock.advance(seconds: Trip.idleTime)
        default:
            try await sam.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
            try await sam.announce()
            try await sam.announce(at: "s2")
        }
        try await alex.add(["milk"])
        #expect(try await news() == [])
    }

    @Test(arguments: [true, false])
    func anAdditionIsDroppedOnlyIfTheAppWasReallyInFront(wasInFront: Bool) async throws {
        try await sam.announce()
        let claim = Attention(isInFront: true, lastInFront: home.clock.now)
        try await alex.add(["milk"])
        home.clock.advance(seconds: AdditionBatch.quietTime)
        #expect(try await sam.pushes(claim).isEmpty)
        let then = Attention(lastInFront: wasInFront ? home.clock.now + 1 : claim.lastInFront)
        home.clock.advance(seconds: 2)
        try await alex.add(["eggs"])
        home.clock.advance(seconds: AdditionBatch.quietTime)
        #expect(try await sam.titles(then) == [wasInFront ? "Alex added eggs" : "Alex added milk and eggs"])
    }

    @Test func theBadgeCountsEachShownListOnce() async throws {
        for (store, list) in [("s2", "l1"), ("s3", "l3"), ("s4", "l4")] {
            try await sam.make("addStore", ["id": store, "name": store, "list": list])
        }
        try await sam.announce()
        try await sam.add(["milk", "milk", "eggs"])
        try await sam.add(["milk"], to: "s3")
        try await sam.add(["nails"], to: "s4")
        try await home.households.write(as: home.device) {
            try $0.apply(RemoveStore(id: ID(rawValue: "s4")!))
        }
        try await startTrip(by: sam)
        #expect(try await alex.pushes().map(\.badge) == [3])
    }

    @Test func aMemberWhoLeavesIsShoppingInNeitherHousehold() async throws {
        try await sam.announce()
        try await sam.leave()
        #expect(try await alex.pushes().isEmpty)
        let shoppers = try home.households.read(as: sam.device) {
            try $0.shoppers(from: ID(rawValue: "l1")!, at: home.clock.now)
        }
        #expect(shoppers.isEmpty)
    }
}
