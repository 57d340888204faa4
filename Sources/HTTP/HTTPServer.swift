import CMicroHTTPD
import Foundation

/// An HTTP/1.1 server, on libmicrohttpd.
package final class HTTPServer {
    /// With TLS, the likely cause is a key that does not belong to the certificate.
    package struct CannotStart: Error {}

    /// What the C callbacks get back as their context.
    private final class Context: Sendable {
        let responder: any Responder
        let scheme: Request.Scheme
        let suspensions = Suspensions()

        init(responder: any Responder, scheme: Request.Scheme) {
            self.responder = responder
            self.scheme = scheme
        }
    }

    private static let threads: UInt32 = 2
    private static let mostConnections: rlim_t = 10_000
    /// File descriptors kept free for the database and the rest.
    private static let spareFiles: rlim_t = 128
    private static let idleSeconds: UInt32 = 60
    /// Time for the last answers to reach their sockets.
    private static let farewellSeconds = 0.05

    private let context: Context
    private let tls: TLSIdentity?
    private var daemon: OpaquePointer?

    /// Serves until `stop`. Two servers can share a socket, so one can take over from another with no gap.
    package init(on socket: ListeningSocket, tls: TLSIdentity?, responder: any Responder) throws(CannotStart)
    {
        signal(SIGPIPE, SIG_IGN)
        self.tls = tls
        context = Context(responder: responder, scheme: tls == nil ? .http : .https)
        daemon = larder_start_daemon(
            fcntl(socket.descriptor, F_DUPFD_CLOEXEC, 0), tls?.certificate, tls?.key, Self.threads,
            Self.connectionLimit(), Self.idleSeconds,
            { context, connection, path, method, _, piece, pieceSize, slot in
                guard let context, let connection, let path, let method, let pieceSize, let slot else {
                    return .NO
                }
                if let exchange = slot.pointee.map({ Unmanaged<Exchange>.fromOpaque($0) }) {
                    defer { pieceSize.pointee = 0 }
                    return exchange.takeUnretainedValue().advance(
                        with: .init(start: piece, count: pieceSize.pointee))
                }
                let server = Unmanaged<Context>.fromOpaque(context).takeUnretainedValue()
                var head = Request(
                    method: String(cString: method), path: String(cString: path),
                    query: pairs(of: connection, listedBy: larder_each_argument),
                    headers: pairs(of: connection, listedBy: larder_each_header))
                head.client = larder_client_address(connection).flatMap(IPAddress.init)
                head.scheme = server.scheme
                let exchange = Exchange(
                    head, on: connection, responder: server.responder, suspensions: server.suspensions)
                slot.pointee = Unmanaged.passRetained(exchange).toOpaque()
                return exchange.begin()
            },
            { _, _, slot, _ in
                slot?.pointee.map { Unmanaged<Exchange>.fromOpaque($0) }?.takeRetainedValue().complete()
                slot?.pointee = nil
            },
            Unmanaged.passUnretained(context).toOpaque())
        if daemon == nil { throw CannotStart() }
    }

    deinit {
        stop()
    }

    /// Answers the requests in hand, ends the streams and closes every connection. It blocks meanwhile.
    package func stop() {
        guard let daemon else { return }
        self.daemon = nil
        let socket = MHD_quiesce_daemon(daemon)
        context.suspensions.drain()
        Thread.sleep(forTimeInterval: Self.farewellSeconds)
        MHD_stop_daemon(daemon)
        close(socket)
    }

    /// Raises the process's limit on open files as far as is useful, since each stream holds one.
    private static func connectionLimit() -> UInt32 {
        var files = rlimit()
        let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
        getrlimit(resource, &files)
        files.rlim_cur = max(files.rlim_cur, min(files.rlim_max, mostConnections + spareFiles))
        setrlimit(resource, &files)
        return UInt32(min(mostConnections, max(files.rlim_cur, 2 * spareFiles) - spareFiles))
    }
}

/// Collects a request's headers, or the arguments of its query.
private func pairs(
    of connection: OpaquePointer,
    listedBy list: (OpaquePointer?, MHD_KeyValueIterator?, UnsafeMutableRawPointer?) -> Void
) -> [(name: String, value: String)] {
    var pairs: [(name: String, value: String)] = []
    withUnsafeMutablePointer(to: &pairs) { collected in
        list(
            connection,
            { collected, _, name, value in
                guard let collected, let name, let value else { return .YES }
                collected.assumingMemoryBound(to: [(name: String, value: String)].self).pointee
                    .append((String(cString: name), String(cString: value)))
                return .YES
            }, collected)
    }
    return pairs
}
