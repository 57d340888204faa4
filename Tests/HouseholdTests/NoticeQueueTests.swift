import Foundation
import Testing

@testable import Household

struct NoticeQueueTests {
    private let home: TestHome
    private let nobody = BusyRecipients(devices: [], households: [], services: [])

    init() async throws {
        home = try await TestHome()
        try await subscribe(home.device)
    }

    private func subscribe(_ device: Device, to kinds: Set<NoticeKind> = [.timer, .atShop]) async throws {
        let address = PushAddress(
            endpoint: "https://push.example/\(device.id.rawValue)", service: "https://push.example",
            publicKey: Data([4]), authSecret: Data([1]), appOrigin: "https://larder.example")
        try await home.households.write(as: device) { try $0.subscribe(device, at: address, to: kinds) }
    }

    @discardableResult
    private func queue(
        _ title: String, kind: NoticeKind = .timer, key: String? = nil, inSeconds delay: TimeInterval = 0,
        for device: Device? = nil
    ) async throws -> Bool {
        let notice = Notice(
            kind: kind, title: title, body: "", path: "/", due: home.clock.now + delay, key: key,
            timeToLive: 600)
        let recipient = (device ?? home.device).id
        return try await home.households.write(as: home.device) { try $0.queue(notice, for: recipient) }
    }

    private func first() throws -> DueNotice? {
        try home.households.firstNotice(dueBy: home.clock.now, skipping: nobody)
    }

    private func drain() async throws -> [String] {
        var titles: [String] = []
        while let due = try first() {
            titles.append(due.notice.title)
            try await home.households.remove(due)
        }
        return titles
    }

    @Test func noticesComeWhenTheyAreDue() async throws {
        try await queue("later", inSeconds: 60)
        try await queue("now")
        #expect(try await drain() == ["now"])
        #expect(try home.households.nextNoticeTime(after: home.clock.now) == home.clock.now + 60)
        home.clock.advance(minutes: 1)
        #expect(try await drain() == ["later"])
        #expect(try home.households.nextNoticeTime(after: home.clock.now) == nil)
    }

    @Test func aKeyReplacesAndCancels() async throws {
        for (title, key) in [("old", "a"), ("new", "a"), ("cancelled", "b")] {
            try await queue(title, key: key)
        }
        try await home.households.write(as: home.device) { try $0.cancelNotices(key: "b") }
        let stranger = try await home.newDevice(in: .new)
        try await home.households.write(as: stranger) { try $0.cancelNotices(key: "a") }
        #expect(try await drain() == ["new"])
    }

    @Test func aReplacementOutlivesTheNoticeThatWasOnItsWay() async throws {
        try await queue("old", key: "a")
        let sending = try #require(try first())
        try await queue("new", key: "a")
        try await home.households.remove(sending)
        #expect(try await drain() == ["new"])
    }

    @Test func aNoticeIsNotPostponedPastItsTimeToLive() async throws {
        try await queue("Soup")
        let (due, now) = (try #require(try first()), home.clock.now)
        try await home.households.postpone(due, until: now + 599, failures: 1)
        #expect(try home.households.nextNoticeTime(after: now) == now + 599)
        try await home.households.postpone(due, until: now + 600, failures: 2)
        #expect(try home.households.nextNoticeTime(after: now) == nil)
    }

    @Test func onlyWantedKindsAndOwnDevicesAreQueuedFor() async throws {
        let stranger = try await home.newDevice(in: .new)
        try await subscribe(stranger)
        #expect(try await !queue("theirs", for: stranger))
        #expect(try await !queue("unwanted", kind: .expiring))
        try await queue("no longer wanted", kind: .atShop)
        try await queue("wanted")
        try await subscribe(home.device, to: [.timer])
        #expect(try await drain() == ["wanted"])
    }

    @Test func theQueueIsBounded() async throws {
        try await queue("roast", inSeconds: 60)
        for number in 1...Notice.mostQueuedForDevice { try await queue("\(number)") }
        home.clock.advance(minutes: 1)
        #expect(try await drain() == (2...Notice.mostQueuedForDevice).map { "\($0)" } + ["roast"])
    }

    @Test func busyRecipientsWait() async throws {
        try await queue("Soup")
        for busy in [
            BusyRecipients(devices: [home.device.id], households: [], services: []),
            BusyRecipients(devices: [], households: [home.device.household], services: []),
            BusyRecipients(devices: [], households: [], services: ["https://push.example"]),
        ] {
            #expect(try home.households.firstNotice(dueBy: home.clock.now, skipping: busy) == nil)
        }
        #expect(try await drain() == ["Soup"])
    }

    @Test func revokingEndsASubscription() async throws {
        let other = try await home.newDevice()
        try await subscribe(other)
        try await queue("Soup", inSeconds: 60, for: other)
        try await home.households.write(as: home.device) { try $0.revoke(other.id) }
        #expect(try home.households.read(as: home.device) { try $0.subscriptions().count } == 1)
        #expect(try home.households.nextNoticeTime(after: home.clock.now) == nil)
    }

    @Test(arguments: [true, false])
    func aSubscriptionMovesWithItsDeviceAndItsNoticesDoNot(byJoining: Bool) async throws {
        let mover = try await home.phone()
        try await subscribe(mover.device)
        try await queue("the mover's", for: mover.device)
        try await queue("the stayer's")
        if byJoining {
            try await mover.join(home.phone(in: .new))
            try await mover.sync()
        } else {
            try await mover.leave()
        }
        for device in [mover.device, home.device!] {
            #expect(
                try home.households.read(as: device) { try $0.subscriptions().map(\.device) } == [device.id])
        }
        #expect(try await drain() == ["the stayer's"])
    }
}
