import LarderCore
import Testing

@testable import Household

struct InviteTests {
    let home: TestHome

    init() async throws {
        home = try await TestHome()
    }

    func invite(for purpose: Invite.Purpose = .member) async throws -> Invite {
        try await home.households.write(as: home.device) { try $0.invite(for: purpose) }
    }

    /// The device that joined, or nil if the invite was refused.
    func join(_ text: String) async throws -> Device? {
        do {
            let joined = try await home.households.join(
                with: text, named: "Ada", as: .newcomer(deviceName: "iPhone"))
            return try home.households.device(with: #require(joined.secret))
        } catch let problem as Problem where problem == .inviteInvalid {
            return nil
        }
    }

    @Test(arguments: [(Invite.Purpose.member, 7 * 24 * 60.0), (.device, 60)])
    func aLinkExpires(purpose: Invite.Purpose, minutes: Double) async throws {
        let (early, late) = try await (invite(for: purpose), invite(for: purpose))
        home.clock.advance(minutes: minutes - 1)
        #expect(try await join(early.secret.text)?.household == home.device.household)
        home.clock.advance(minutes: 1)
        #expect(try await join(late.secret.text) == nil)
    }

    @Test func aCodeWorksOnceHoweverItIsTypedAndExpiresBeforeItsLink() async throws {
        let (used, late) = try await (invite(), invite())
        let sloppy = used.code.replacing("-", with: " ").replacing("0", with: "O").replacing("1", with: "l")
            .lowercased()
        #expect(try await join(sloppy) != nil)
        #expect(try await join(used.code) == nil)
        #expect(try await join(used.secret.text) == nil)
        home.clock.advance(minutes: 60)
        #expect(try await join(late.code) == nil)
        #expect(try await join(late.secret.text) != nil)
    }

    @Test func aDeviceInviteAddsNoMemberAndRenamesNobody() async throws {
        #expect(try await join(invite(for: .device).code)?.member == home.device.member)
        #expect(try home.households.read(as: home.device) { try $0.activeMembers().map(\.name) } == ["Sam"])
    }

    @Test func aRevokedDevicesInvitesAndWritesDieWithIt() async throws {
        let (invite, other) = try await (invite(), home.newDevice())
        try await home.households.write(as: other) { [id = home.device.id] in try $0.revoke(id) }
        #expect(try await join(invite.code) == nil)
        await #expect(throws: Problem.unauthorized) { try await self.invite() }
    }
}
