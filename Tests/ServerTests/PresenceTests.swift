import Foundation
import Household
import TestSupport
import Testing

@testable import Server

struct PresenceTests {
    private let clock = TestClock()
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
        clock.advance(seconds: Presence.lapse - 1)
        #expect(attention == Attention(isInFront: true, lastInFront: said))
        clock.advance(seconds: 1)
        #expect(attention == Attention(lastInFront: said))
        clock.advance(seconds: 3600)
        presence.forgetOld()
        #expect(attention == Attention())
    }

    @Test(arguments: [20.0, 200])
    func leavingSaysUntilWhenOnlyIfItIsTimely(after seconds: Double) {
        let said = clock.now
        presence.note(device, isInFront: true)
        clock.advance(seconds: seconds)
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
