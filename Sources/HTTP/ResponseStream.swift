import CMicroHTTPD
import Foundation

/// A response body that is written bit by bit, from any thread, for as long as the client listens.
package final class ResponseStream: @unchecked Sendable {
    private enum State {
        case flowing
        /// Suspended, until there is something to send.
        case waiting(OpaquePointer)
        case ended
    }

    /// A client that falls this far behind is cut off.
    private static let largestBacklog = 64 * 1024

    // Suspending and resuming happen under the lock too, so that neither can overtake the other.
    private let lock = NSLock()
    private var state = State.flowing
    private var backlog = Data()

    package init() {}

    /// False once either side has ended it. A client that has left is noticed only by writing to it.
    package var isOpen: Bool {
        lock.withLock { if case .ended = state { false } else { true } }
    }

    package func send(_ text: String) {
        lock.withLock {
            if case .ended = state { return }
            backlog.append(contentsOf: text.utf8)
            wake(to: backlog.count > Self.largestBacklog ? .ended : .flowing)
        }
    }

    /// Ends the response, after what has been sent.
    package func end() {
        lock.withLock { wake(to: .ended) }
    }

    /// Fills the buffer for libmicrohttpd: the count of bytes, 0 after suspending, or -1 at the end.
    func read(into buffer: UnsafeMutableRawBufferPointer, for connection: OpaquePointer) -> Int {
        lock.withLock {
            guard backlog.isEmpty else {
                let count = backlog.copyBytes(to: buffer, count: min(backlog.count, buffer.count))
                backlog = Data(backlog.dropFirst(count))
                return count
            }
            switch state {
            case .ended: return -1
            case .waiting: return 0
            case .flowing:
                MHD_suspend_connection(connection)
                state = .waiting(connection)
                return 0
            }
        }
    }

    private func wake(to next: State) {
        if case .waiting(let connection) = state { MHD_resume_connection(connection) }
        state = next
    }
}
