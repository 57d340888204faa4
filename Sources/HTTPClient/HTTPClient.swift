import CCurl
import Foundation
import HTTP

/// Makes requests to other servers, a few at a time and on threads of its own. It speaks only http and
/// https, checks certificates, and uses no proxy, cookie or stored password.
package final class HTTPClient: @unchecked Sendable {
    package static let mostAtOnce = 8

    /// Whether libcurl loads, and is new enough to keep the rules.
    package static var isAvailable: Bool {
        let easy = Easy()
        easy?.set(CURLOPT_PROTOCOLS_STR, "http,https")
        return easy?.tookEveryOption == true
    }

    private let userAgent: String
    private let allowed: [IPNetwork]
    private let threads: Threads
    private let lock = NSLock()
    private var hasStopped = false

    /// It connects to public addresses, and besides them only to those in `allowed`.
    package init(
        userAgent: String, allowing allowed: [IPNetwork] = [], mostAtOnce: Int = HTTPClient.mostAtOnce
    ) {
        self.userAgent = userAgent
        self.allowed = allowed
        threads = Threads(atMost: mostAtOnce)
    }

    /// An answer of any status is a reply.
    package func send(_ request: OutgoingRequest) async throws(FetchFailure) -> Reply {
        let deadline = ContinuousClock.now + request.timeLimit
        let result = await threads.result { [self] in
            Transfer(request, for: self).run(as: userAgent, until: deadline)
        }
        return try result.get()
    }

    /// Whether the host has addresses, and none that may be connected to. It only looks the name up.
    package func refuses(host: String) async -> Bool {
        await threads.result { [self] in
            var first: UnsafeMutablePointer<addrinfo>?
            guard getaddrinfo(host, nil, nil, &first) == 0, let first else { return false }
            defer { freeaddrinfo(first) }
            return !sequence(first: first.pointee, next: { $0.ai_next?.pointee }).contains { found in
                guard let place = found.ai_addr, let address = IPAddress(UnsafePointer(place)) else {
                    return false
                }
                return mayConnect(to: address)
            }
        }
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
