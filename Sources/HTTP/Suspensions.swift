import Foundation

/// Everything that may hold a connection suspended. libmicrohttpd aborts the process if it is stopped
/// while one is.
final class Suspensions: @unchecked Sendable {
    private enum State { case serving, stopping }

    private let condition = NSCondition()
    private var state = State.serving
    private var tasks = 0
    private var streams: [ObjectIdentifier: ResponseStream] = [:]

    /// False if it is too late to start one.
    func beginTask() -> Bool {
        condition.withLock {
            guard state == .serving else { return false }
            tasks += 1
            return true
        }
    }

    func endTask() {
        condition.withLock {
            tasks -= 1
            if tasks == 0 { condition.broadcast() }
        }
    }

    func track(_ stream: ResponseStream) {
        condition.withLock {
            switch state {
            case .serving: streams[ObjectIdentifier(stream)] = stream
            case .stopping: stream.end()
            }
        }
    }

    func forget(_ stream: ResponseStream) {
        condition.withLock { streams[ObjectIdentifier(stream)] = nil }
    }

    /// Ends the streams, waits for the tasks, and lets no new one of either begin.
    func drain() {
        condition.withLock {
            state = .stopping
            for stream in streams.values { stream.end() }
            while tasks > 0 { condition.wait() }
        }
    }
}
