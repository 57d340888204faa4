import Foundation
import HTTP

/// Makes requests to other servers, a few at a time and on threads of its own. It speaks only http and
/// https, checks certificates, and uses no proxy, cookie or stored password.
package final class HTTPClient: @unchecked Sendable {
    package static let mostAtOnce = 8

    private let userAgent: String
    private let allowed: [IPNetwork]
    private let queue = OperationQueue()
    private let lock = NSLock()
    private var hasStopped = false

    /// It connects to public addresses, and besides them only to those in `allowed`.
    package init(userAgent: String, allowing allowed: [IPNetwork] = []) {
        self.userAgent = userAgent
        self.allowed = allowed
        queue.maxConcurrentOperationCount = Self.mostAtOnce
    }

    /// An answer of any status is a reply.
    package func send(_ request: OutgoingRequest) async throws(FetchFailure) -> Reply {
        let deadline = ContinuousClock.now + request.timeLimit
        let result: Result<Reply, FetchFailure> = await withCheckedContinuation { continuation in
            queue.addOperation { [self] in
                let transfer = Transfer(request, for: self)
                continuation.resume(returning: transfer.run(as: userAgent, until: deadline))
            }
        }
        return try result.get()
    }

    /// Gives up the requests in hand, within about a second, and any later ones.
    package func stop() {
        lock.withLock { hasStopped = true }
    }

    var isStopped: Bool { lock.withLock { hasStopped } }

    func mayConnect(to address: IPAddress) -> Bool {
        address.isPublic || allowed.contains { $0.contains(address) }
    }
}
