import Foundation
import Testing

@testable import Household

struct TimerNoticeTests {
    private let home: TestHome
    private let sam: TestPhone
    private let alex: TestPhone
    private let start: Double

    init() async throws {
        home = try await TestHome()
        sam = try await home.browser(of: "Sam")
        alex = try await home.browser(of: "Alex")
        start = sam.time
    }

    /// Ten minutes from the start of the test, unless `fields` says otherwise.
    private func set(_ fields: Fields = [:], by phone: TestPhone? = nil) async throws {
        let usual: Fields = [
            "id": "t1", "name": "Soup", "seconds": 600, "rest": 0, "rounds": 1, "startedAt": start,
        ]
        try await (phone ?? sam).make("setTimer", fields.merging(usual) { own, _ in own })
    }

    /// The minutes from now at which Sam is told, within the next hour.
    private func minutesOfPushes() async throws -> [Int] {
        var minutes: [Int] = []
        for minute in 0...60 {
            minutes += try await sam.pushes().map { _ in minute }
            home.clock.advance(minutes: 1)
        }
        return minutes
    }

    @Test func itOpensItsRecipeForThoseWhoHadAHandInIt() async throws {
        let (kim, lee) = try await (home.browser(of: "Kim"), home.browser(of: "Lee"))
        sam.save("# Soup\n")
        try await set(["recipe": "r1"])
        try await set(["recipe": "r1", "name": "Simmer"], by: alex)
        try await kim.tickLines(["a"])
        home.clock.advance(minutes: 10)
        let notice = try #require(try await sam.pushes().first)
        #expect([notice.title, notice.body, notice.path] == ["Simmer", "Time’s up", "/recipe?id=r1"])
        #expect(try await [alex.titles(), kim.titles(), lee.titles()] == [["Simmer"], ["Simmer"], []])
    }

    @Test func aProgramsTimerIsEverybodys() async throws {
        try await set(["name": ""], by: home.newPhone(.program, named: "Speaker", of: sam.device.member))
        home.clock.advance(minutes: 10)
        #expect(try await [sam.titles(), alex.titles()] == [["Timer"], ["Timer"]])
    }

    @Test func roundsEndWithTheLastWork() async throws {
        try await set(["rounds": 3, "rest": 120])
        #expect(try await minutesOfPushes() == [34])
    }

    @Test func pausingAndExtendingMoveIt() async throws {
        try await set()
        try await set(["pausedAt": start])
        #expect(try await minutesOfPushes() == [])
        let resumed = alex.time
        try await set(["startedAt": resumed], by: alex)
        try await set(["startedAt": resumed, "seconds": 660], by: alex)
        #expect(try await minutesOfPushes() == [11])
    }

    @Test func stoppingCancelsItAndUndoBringsItBack() async throws {
        try await set()
        try await alex.make("removeTimer", ["id": "t1"])
        #expect(try home.households.nextNoticeTime(after: home.clock.now) == nil)
        try await set(by: alex)
        #expect(try await minutesOfPushes() == [10])
    }

    @Test func itEndsOnlyOnce() async throws {
        try await set()
        home.clock.advance(minutes: 10)
        #expect(try await sam.titles() == ["Soup"])
        try await set(["name": "Stew"])
        try await sam.subscribe()
        #expect(try await sam.titles() == [])
    }

    @Test(arguments: [(630.0, [0]), (720.0, [Int]())])
    func oneThatIsSyncedLateIsToldOnlyIfItHasJustEnded(seconds: Double, minutes: [Int]) async throws {
        home.clock.advance(seconds: seconds)
        try await set()
        #expect(try await minutesOfPushes() == minutes)
    }

    @Test func aClockThatIsAheadDoesNotDelayIt() async throws {
        let ahead = start + 20 * 60_000
        try await set(["startedAt": ahead])
        home.clock.advance(minutes: 5)
        try await set(["startedAt": ahead, "name": "Stew"], by: alex)
        try await set(["startedAt": ahead, "seconds": 660])
        #expect(try await minutesOfPushes() == [6])
        try await set(["startedAt": alex.time], by: alex)
        #expect(try await minutesOfPushes() == [10])
    }

    @Test func subscribingAfterTheStartIsSoonEnough() async throws {
        for phone in [sam, alex] {
            try await home.households.write(as: phone.device) { [device = phone.device] in
                try $0.unsubscribe(device)
            }
        }
        try await set()
        try await sam.subscribe(to: [.timer])
        #expect(try await minutesOfPushes() == [10])
    }

    @Test func itGoesAlongToANewHousehold() async throws {
        try await set()
        try await sam.leave()
        #expect(try await minutesOfPushes() == [10])
    }

    @Test(arguments: [true, false])
    func oneThatWasWithheldComesUnlessItWasDismissed(isDismissed: Bool) async throws {
        try await set()
        home.clock.advance(minutes: 10)
        let seen = home.clock.now
        #expect(try await sam.pushes(Attention(isInFront: true, lastInFront: seen)).isEmpty)
        if isDismissed { try await sam.make("removeTimer", ["id": "t1"]) }
        home.clock.advance(seconds: 75)
        let bodies = try await sam.pushes(Attention(lastInFront: seen)).map(\.body)
        #expect(bodies == (isDismissed ? [] : ["Time was up 1 min ago"]))
    }
}
