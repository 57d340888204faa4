import Foundation
import Testing

@testable import Household

/// Progress and timers.
struct CookingTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    func setTimer(_ id: String, _ fields: Fields = [:]) {
        let usual: Fields = [
            "id": id, "name": "Eggs", "seconds": 600, "rest": 0, "rounds": 1, "startedAt": 5,
        ]
        phone.queue("setTimer", usual.merging(fields) { _, own in own })
    }

    func timersOfANewPhone() async throws -> [String] {
        try await home.households.keepHouse()
        return try await home.phone().rows("timer").map { $0["id"] as! String }
    }

    @Test func ticksAddUpOverAMembersDevicesAndAreNobodyElses() async throws {
        let device = try await home.households.write(as: phone.device) { [member = phone.device.member] in
            try $0.addDevice(.browser, named: "Tablet", for: member).secret
        }
        let tablet = TestPhone(home: home, device: try #require(try home.households.device(with: device)))
        let other = try await home.phone()
        try await phone.tickLines(["a"])
        let forged = ["recipe": "r1", "member": phone.device.member.rawValue]
        try await other.make("finishCooking", forged)
        try await tablet.tickLines(["b"])
        #expect(tablet.cooking()?["ticked"] as? [String] == ["a", "b"])

        try await tablet.make("finishCooking", ["recipe": "r1"])
        try await phone.sync()
        #expect(phone.cooking()?["state"] as? String == "finished")
        #expect(try await home.phone().rows("cooking").isEmpty)
    }

    @Test func ticksAreBounded() async throws {
        for keys in [[""], [String(repeating: "k", count: 101)], (0...Limit.tickedLines).map(String.init)] {
            phone.queue("tickRecipeLines", ["recipe": "r1", "keys": keys, "ticked": true])
        }
        #expect(try await phone.sync().outcomes == ["invalid_field", "invalid_field", "too_many_ticks"])
    }

    @Test func aTimerOutOfBoundsIsRefused() async throws {
        let wrong: [Fields] = [
            ["seconds": 0], ["seconds": 1e300], ["rest": -1], ["rounds": 0], ["rounds": Int.max],
            ["step": String(repeating: "s", count: 1001)],
        ]
        for fields in wrong { setTimer("t", fields) }
        setTimer("t", ["name": String(repeating: "n", count: 1001)])
        setTimer("t", ["name": "", "startedAt": 1e300, "pausedAt": -1])
        #expect(
            try await phone.sync().outcomes == wrong.map { _ in "invalid_timer" } + [
                "text_too_long", "applied",
            ])
    }

    @Test func aHouseholdHasOnlySoManyTimers() async throws {
        for number in 0..<Limit.timers { setTimer("t\(number)") }
        for id in ["more", "t0"] { setTimer(id) }
        #expect(try await phone.sync().outcomes.suffix(2) == ["too_many_timers", "applied"])
    }

    @Test func removedAndForgottenTimersDoNotPileUp() async throws {
        setTimer("eggs")
        setTimer("paused", ["pausedAt": 9])
        setTimer("rounds", ["seconds": 3600, "rest": 3600, "rounds": 24])
        setTimer("stopped")
        try await phone.make("removeTimer", ["id": "stopped"])
        #expect(try await timersOfANewPhone() == ["eggs", "paused", "rounds"])
        home.clock.advance(minutes: 25 * 60)
        #expect(try await timersOfANewPhone() == ["paused", "rounds"])
        home.clock.advance(minutes: 30 * 24 * 60)
        #expect(try await timersOfANewPhone() == [])
        try await phone.sync()
        #expect(phone.rows("timer").map { $0["state"] as! String } == Array(repeating: "removed", count: 4))
    }
}
