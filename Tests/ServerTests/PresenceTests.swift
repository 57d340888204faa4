import Foundation
import Household
import Testing

@testable import Server

struct PresenceTests {
    private final class Clock: @unchecked Sendable {
        var now = Date(timeIntervalSince1970: 1_800_000_000)
    }

    private let clock = Clock()
    private let pokes = Pokes()
    private let presence: Presence
    private let device: Device
    private var attention: Attention { presence.attention(of: device) }

    init() async throws {
        let server = try TestServer()
        let secret = try await server.households.makeToken(named: "Sam", in: .new)
        device = try #require(try server.households.device(with: secret))
        presence = Presence(pokes: pokes) { [clock] in clock.now }
    }

    @Test func itLapsesAndIsForgotten() {
        let said = clock.now
        presence.note(device, isInFront: true)
        clock.now += Presence.lapse - 1
        #expect(attention == Attention(isInFront: true, lastInFront: said))
        clock.now += 1
        #expect(attention == Attention(lastInFront: said))
        clock.now += 3600
        presence.forgetOld()
        #expect(attention == Attention())
    }

    @Test(arguments: [20.0, 200])
    func leavingSaysUntilWhenOnlyIfItIsTimely(after seconds: Double) {
        let said = clock.now
        presence.note(device, isInFront: true)
        clock.now += seconds
        presence.note(device, isInFront: false)
        #expect(attention == Attention(lastInFront: seconds < Presence.lapse ? clock.now : said))
    }

    @Test(arguments: [true, false])
    func itEndsWithTheEventStream(thatOpensFirst: Bool) {
        if !thatOpensFirst { presence.note(device, isInFront: true) }
        let stream = pokes.listen(as: device)
        presence.noteStream(of: device)
        #expect(attention.isInFront == !thatOpensFirst)
        if thatOpensFirst { presence.note(device, isInFront: true) }
        #expect(attention.isInFront)
        stream.end()
        #expect(!attention.isInFront)
    }
}
