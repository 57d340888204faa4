import LarderCore
import Testing

@testable import Household

@Test func anInviteExpiresAfterAWeek() async throws {
    let home = try await TestHome()
    let (early, late) = try await (home.households.invite(), home.households.invite())
    home.clock.advance(minutes: 7 * 24 * 60 - 1)
    let joined = try await home.households.join(with: early, as: "Ada", from: nil)
    #expect(try home.households.device(with: joined.secret)?.household == home.device.household)
    home.clock.advance(minutes: 1)
    await #expect(throws: Problem.self) { try await home.households.join(with: late, as: "Bo", from: nil) }
}
