import Foundation

/// Lets one thread ask another to give up a long job.
final class Stop: @unchecked Sendable {
    private let lock = NSLock()
    private var isRequested = false

    func request() {
        lock.withLock { isRequested = true }
    }

    func check() throws(CancellationError) {
        if lock.withLock({ isRequested }) { throw CancellationError() }
    }
}
