import HTTP
import Household
import LarderCore

/// The running server: the households, the doors to them, and the chores that time brings.
package final class LarderServer {
    package let households: Households
    private let claim: FolderClaim
    private let socket: ListeningSocket
    private let router: Router
    private let mirror: FolderMirror
    private var http: HTTPServer
    private let chores: [Task<Void, Never>]

    package init(folder: DataFolder, socket: ListeningSocket, tls: TLSIdentity?, site: Site) async throws {
        claim = try folder.claim()
        let pokes = Pokes()
        let mirror = FolderMirror()
        self.mirror = mirror
        let households = try Households(
            in: folder,
            didChange: {
                pokes.poke($0)
                mirror.noteWrite(in: $0)
            })
        self.households = households
        let outsideWrites = try await households.outsideWrites()
        let router = Router(households: households, pokes: pokes, site: site)
        self.socket = socket
        self.router = router
        http = try HTTPServer(on: socket, tls: tls, responder: router)
        mirror.start(mirroring: households, in: folder)
        chores = [
            Task {
                await router.pushSender.run { notice, device in
                    try households.review(notice, for: device, router.presence.attention(of: device))
                }
            },
            Self.chore("Pinging", every: .seconds(20), from: ()) { pokes.ping() },
            Self.chore("Housekeeping", every: .seconds(60), from: ()) {
                router.doorkeeper.guesses.forgetOld()
                router.presence.forgetOld()
                try await households.keepHouse()
            },
            Self.chore("The daily backup", every: .seconds(600), from: ()) {
                try await households.backUpIfDue()
            },
            Self.chore("Clearing unused photos", every: .seconds(3600), from: ()) {
                try await households.clearUnusedPhotos()
            },
            Self.chore("Releasing memory", every: .seconds(10), from: ()) {
                try await households.releaseMemory()
            },
            // Commands write to the database directly, and cannot say for which household.
            Self.chore("Watching the database", every: .seconds(1), from: outsideWrites) { before in
                let now = try await households.outsideWrites()
                if now != before {
                    pokes.pokeAll()
                    mirror.noteOutsideWrite()
                    households.noticeAlarm.ring()
                }
                return now
            },
        ]
    }

    /// Serves with another certificate from now on, or throws and keeps the old one. Open streams end,
    /// and phones reconnect. It blocks, like `stop`.
    package func use(_ tls: TLSIdentity) throws(HTTPServer.CannotStart) {
        let old = http
        http = try HTTPServer(on: socket, tls: tls, responder: router)
        old.stop()
    }

    /// Answers the requests in hand and closes the database. It blocks, so do not call it from the
    /// concurrency pool, whose threads those requests need.
    package func stop() {
        for chore in chores { chore.cancel() }
        router.client.stop()
        router.pushSender.stop()
        households.stopConvertingPhotos()
        households.stopReadingBarcodes()
        http.stop()
        mirror.stop()
        households.close()
    }

    /// Runs `work` now and then repeatedly, giving each run what the last one returned.
    private static func chore<Memory: Sendable>(
        _ name: String, every interval: Duration, from first: Memory,
        _ work: @escaping @Sendable (Memory) async throws -> Memory
    ) -> Task<Void, Never> {
        Task {
            var memory = first
            repeat {
                do {
                    memory = try await work(memory)
                } catch {
                    if !Task.isCancelled { Log.write("\(name) failed: \(error)") }
                }
            } while (try? await Task.sleep(for: interval)) != nil
        }
    }
}
