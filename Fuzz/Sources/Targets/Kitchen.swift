import Foundation
import HTTP
import Household
import TestSupport

@testable import Server

/// Gives each input a household of its own, behind the real router and in a real SQLite file. It has no socket.
actor Kitchen {
    /// The client whose `X-Forwarded` headers are read.
    static let proxy = "127.0.0.1"
    /// A new file costs as much as many inputs do, but housekeeping visits every household in an old one.
    private static let homesInAFile = 50

    final class Rig: Sendable {
        let folder: ScratchFolder
        let clock = TestClock()
        let households: Households
        let router: Router

        init() throws {
            folder = try ScratchFolder()
            households = try Households(in: DataFolder(path: folder.path), now: { [clock] in clock.now })
            let proxies = [IPNetwork(Kitchen.proxy)].compactMap(\.self)
            router = Router(
                households: households, pokes: Pokes(),
                site: Site(address: .guessed("http://localhost"), proxies: proxies))
        }

        deinit {
            households.close()
        }
    }

    private var rig: Rig?
    private var homes = 0

    func newHome() async throws -> Home {
        if homes.isMultiple(of: Self.homesInAFile) { rig = nil }
        let rig = try rig ?? Rig()
        (self.rig, homes) = (rig, homes + 1)
        return try await Home(on: rig)
    }
}
