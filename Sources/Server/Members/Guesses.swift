import Foundation
import HTTP
import Household
import LarderCore

/// Counts wrong tokens and invites by where they come from, and refuses more than ten a minute.
final class Guesses: @unchecked Sendable {
    private struct Guess {
        let id: Int
        let at: ContinuousClock.Instant
    }

    private static let allowed = 10
    private static let window = Duration.seconds(60)
    /// Beyond this many, new addresses share one count, so that memory stays bounded.
    private static let mostAddresses = 50_000
    private static let mostLogged = 20

    private let now: @Sendable () -> ContinuousClock.Instant
    private let lock = NSLock()
    private var recent: [IPNetwork?: [Guess]] = [:]
    /// Those whose refusal has been logged since `forgetOld`.
    private var logged: Set<IPNetwork?> = []

    init(now: @escaping @Sendable () -> ContinuousClock.Instant = { .now }) {
        self.now = now
    }

    /// Counts a guess, or throws if the address has had its share. One whose `id` is counted already is
    /// free: a signed-out phone that keeps sending its old cookie is not guessing.
    func count(_ id: Int = .random(in: .min ... .max), from client: IPAddress?) throws(Problem) {
        let isAllowed = lock.withLock {
            let own = client?.subscriber
            let source = recent[own] == nil && recent.count >= Self.mostAddresses ? nil : own
            let guesses = recent[source, default: []].filter(isRecent)
            if guesses.contains(where: { $0.id == id }) { return true }
            guard guesses.count < Self.allowed else { return false }
            recent[source] = guesses + [Guess(id: id, at: now())]
            return true
        }
        guard isAllowed else {
            if lock.withLock({ logged.count < Self.mostLogged && logged.insert(client?.subscriber).inserted })
            {
                let source = client?.text ?? "an unknown address"
                Log.write(
                    "Refused more guesses from \(source), after \(Self.allowed) wrong codes or tokens in a minute."
                )
            }
            throw Problem(
                .tooFrequent, code: "too_many_attempts",
                cause:
                    "There have been \(Self.allowed) wrong codes or tokens from this address within a minute.",
                remedy: "Wait a minute, check the code or token, and try again.")
        }
    }

    func forgetOld() {
        lock.withLock { (recent, logged) = (recent.filter { $0.value.contains(where: isRecent) }, []) }
    }

    func takeBack(_ id: Int, from client: IPAddress?) {
        lock.withLock { recent[client?.subscriber]?.removeAll { $0.id == id } }
    }

    private func isRecent(_ guess: Guess) -> Bool {
        now() - guess.at < Self.window
    }
}
