import Foundation

/// The server's log: a line an event on standard error, with no secrets and no list contents.
package enum Log {
    private static let repeats = Repeats()

    package static func write(_ event: String) {
        guard let line = repeats.line(for: event) else { return }
        try? FileHandle.standardError.write(contentsOf: Data("\(Date().formatted(.iso8601)) \(line)\n".utf8))
    }
}

/// Counts each event by the hour. On a full disk every write fails alike, and the log may be on that disk.
private final class Repeats: @unchecked Sendable {
    private static let mostAnHour = 5
    private static let mostRemembered = 1000

    private let lock = NSLock()
    private var counts: [String: Int] = [:]
    private var since = ContinuousClock.now

    /// Nil for an event that has been written often enough.
    func line(for event: String) -> String? {
        lock.withLock {
            if since.duration(to: .now) > .seconds(3600) || counts.count > Self.mostRemembered {
                (counts, since) = ([:], .now)
            }
            counts[event, default: 0] += 1
            return switch counts[event, default: 0] {
            case ..<Self.mostAnHour: event
            case Self.mostAnHour: event + " (Repeats are left out for up to an hour.)"
            default: nil
            }
        }
    }
}
