import Foundation

/// A host and a port to listen on: `127.0.0.1:8484`, `[::1]:8484`, or `:8484` for every address.
package struct Address: Equatable, Sendable, CustomStringConvertible {
    /// Who can connect.
    package enum Reach { case thisMachine, everyNetwork, oneNetwork }

    package var host: String
    package var port: UInt16

    package init(host: String, port: UInt16) {
        self.host = host
        self.port = port
    }

    package init?(_ text: String) {
        guard let colon = text.lastIndex(of: ":"), let port = UInt16(text[colon...].dropFirst()) else {
            return nil
        }
        var host = text[..<colon]
        if host.hasPrefix("["), host.hasSuffix("]") {
            host = host.dropFirst().dropLast()
        } else if host.contains(":") {
            return nil
        }
        self.init(host: host.isEmpty ? "0.0.0.0" : String(host), port: port)
    }

    package var description: String { host.contains(":") ? "[\(host)]:\(port)" : "\(host):\(port)" }

    package var reach: Reach {
        if host == "localhost" || host == "::1" || host.hasPrefix("127.") { return .thisMachine }
        return host == "0.0.0.0" || host == "::" ? .everyNetwork : .oneNetwork
    }

    /// This machine's IPv4 address on its own network, going by its interfaces; nothing is sent.
    package static func hostOnLocalNetwork() -> String? {
        var first: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&first) == 0, let first else { return nil }
        defer { freeifaddrs(first) }
        let virtual = ["lo", "docker", "br-", "veth", "virbr", "podman"]
        for interface in sequence(first: first.pointee, next: { $0.ifa_next?.pointee }) {
            guard let address = interface.ifa_addr, address.pointee.sa_family == AF_INET,
                interface.ifa_flags & UInt32(IFF_RUNNING) != 0,
                !virtual.contains(where: String(cString: interface.ifa_name).hasPrefix)
            else { continue }
            let bytes = address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_addr }
            return withUnsafeBytes(of: bytes) { $0.map(String.init).joined(separator: ".") }
        }
        return nil
    }
}
