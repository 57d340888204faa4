import Foundation

/// An IPv4 or IPv6 address. IPv4 is held as IPv6 maps it, which is how a socket that takes both reports it.
package struct IPAddress: Hashable, Sendable {
    fileprivate let bytes: [UInt8]

    private static let mappedPrefix: [UInt8] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF]

    package init?(_ text: some StringProtocol) {
        var (four, six) = (in_addr(), in6_addr())
        if inet_pton(AF_INET, String(text), &four) == 1 {
            self.init(four)
        } else if inet_pton(AF_INET6, String(text), &six) == 1 {
            self.init(six)
        } else {
            return nil
        }
    }

    package init?(_ address: UnsafePointer<sockaddr>) {
        let raw = UnsafeRawPointer(address)
        switch Int32(address.pointee.sa_family) {
        case AF_INET: self.init(raw.loadUnaligned(as: sockaddr_in.self).sin_addr)
        case AF_INET6: self.init(raw.loadUnaligned(as: sockaddr_in6.self).sin6_addr)
        default: return nil
        }
    }

    private init(_ address: in_addr) {
        bytes = Self.mappedPrefix + withUnsafeBytes(of: address, Array.init)
    }

    private init(_ address: in6_addr) {
        bytes = withUnsafeBytes(of: address, Array.init)
    }

    private init(bytes: [UInt8]) {
        self.bytes = bytes
    }

    /// The IPv4 address that an IPv6 one ends in.
    var lastFourBytes: IPAddress { IPAddress(bytes: Self.mappedPrefix + bytes.suffix(4)) }

    fileprivate var isVersion4: Bool { bytes.starts(with: Self.mappedPrefix) }

    /// As people write it.
    package var text: String {
        var text = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        let address = Array(bytes.suffix(isVersion4 ? 4 : 16))
        inet_ntop(isVersion4 ? AF_INET : AF_INET6, address, &text, socklen_t(INET6_ADDRSTRLEN))
        return String(decoding: text.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }

    /// What one subscriber holds: an IPv4 address, or a whole IPv6 /64.
    package var subscriber: IPNetwork { IPNetwork(self, bits: isVersion4 ? 128 : 64) }
}

/// A range of addresses, written as one address or like `172.16.0.0/12`.
package struct IPNetwork: Hashable, Sendable {
    private let bytes: [UInt8]
    private let bits: Int

    package init?(_ text: some StringProtocol) {
        let parts = text.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.count <= 2, let address = parts.first.flatMap({ IPAddress($0) }) else { return nil }
        let width = address.isVersion4 ? 32 : 128
        guard let bits = parts.count == 2 ? Int(parts[1]) : width, (0...width).contains(bits) else {
            return nil
        }
        self.init(address, bits: 128 - width + bits)
    }

    fileprivate init(_ address: IPAddress, bits: Int) {
        self.bits = bits
        bytes = address.bytes.enumerated().map { index, byte in
            byte & ~(0xFF >> min(max(bits - 8 * index, 0), 8))
        }
    }

    package func contains(_ address: IPAddress) -> Bool {
        IPNetwork(address, bits: bits) == self
    }
}
