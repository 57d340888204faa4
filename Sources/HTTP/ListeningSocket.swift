import Foundation

/// A bound socket. It is made here and not by libmicrohttpd, which would not say why it failed.
package struct ListeningSocket {
    package enum Failure: Error {
        case portInUse
        case portForbidden
        /// The host is not one of this machine's addresses.
        case unknownHost
        case other(String)
    }

    let descriptor: Int32
    /// With the port that the system chose, if 0 was asked for.
    package let address: Address

    package init(_ address: Address) throws(Failure) {
        var hints = addrinfo()
        hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
        hints.ai_flags = AI_PASSIVE | AI_NUMERICSERV
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(address.host, String(address.port), &hints, &found) == 0, let found else {
            throw .unknownHost
        }
        defer { freeaddrinfo(found) }
        let info = found.pointee
        let type = info.ai_socktype | Int32(SOCK_CLOEXEC.rawValue) | Int32(SOCK_NONBLOCK.rawValue)
        let descriptor = socket(info.ai_family, type, 0)
        guard descriptor >= 0 else { throw Self.failure(errno) }
        var yes: Int32 = 1
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, socklen_t(MemoryLayout.size(ofValue: yes)))
        var length = info.ai_addrlen
        guard bind(descriptor, info.ai_addr, length) == 0, listen(descriptor, SOMAXCONN) == 0,
            getsockname(descriptor, info.ai_addr, &length) == 0
        else {
            let failure = Self.failure(errno)
            close(descriptor)
            throw failure
        }
        // The port stands at the same place in an IPv4 and an IPv6 address.
        let port = info.ai_addr.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_port }
        self.descriptor = descriptor
        self.address = Address(host: address.host, port: UInt16(bigEndian: port))
    }

    private static func failure(_ code: Int32) -> Failure {
        switch code {
        case EADDRINUSE: .portInUse
        case EACCES: .portForbidden
        case EADDRNOTAVAIL, EAFNOSUPPORT: .unknownHost
        default: .other(String(cString: strerror(code)))
        }
    }
}
