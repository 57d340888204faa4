import Foundation

/// A time that stands still until a test moves it.
package final class TestClock: @unchecked Sendable {
    private let lock = NSLock()
    private var time = Date(timeIntervalSince1970: 1_800_000_000)

    package init() {}

    package var now: Date { lock.withLock { time } }

    package func advance(seconds: TimeInterval) {
        lock.withLock { time += seconds }
    }

    package func advance(minutes: Double) {
        advance(seconds: minutes * 60)
    }
}
