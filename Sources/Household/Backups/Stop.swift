import Foundation

/// Lets one thread ask another to give up a long job.
final class Stop: @unchecked Sendable {
    private let lock = NSLock()
    private var requested = false

    var isRequested: Bool { lock.withLock { requested } }

    func request() {
        lock.withLock { requested = true }
    }

    func check() throws(CancellationError) {
        if isRequested { throw CancellationError() }
    }
}
