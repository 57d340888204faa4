extension IPAddress {
    /// Whether it belongs to the internet at large, and not to this machine, its network or a special use.
    package var isPublic: Bool {
        // A network with only IPv6 reaches every IPv4 site this way, so what counts is the address inside.
        let address = Self.nat64.contains { $0.contains(self) } ? lastFourBytes : self
        return Self.assigned.contains { $0.contains(address) }
            && !Self.special.contains { $0.contains(address) }
    }

    private static let nat64 = networks("64:ff9b::/96")
    /// The rest of IPv6 is loopback, unspecified, unique local, link-local, multicast or reserved.
    private static let assigned = networks("0.0.0.0/0", "2000::/3")
    private static let special = networks(
        "0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16",  // Unspecified, loopback and link-local.
        "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10",  // Private and shared.
        "192.0.0.0/24", "198.18.0.0/15", "2001::/23",  // Protocols, Teredo among them, and benchmarks.
        "192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24", "2001:db8::/32", "3fff::/20",  // Examples.
        "192.88.99.0/24", "2002::/16",  // 6to4, a tunnel to any IPv4 address.
        "224.0.0.0/4", "240.0.0.0/4")  // Multicast, reserved and broadcast.

    private static func networks(_ texts: String...) -> [IPNetwork] {
        texts.compactMap { IPNetwork($0) }
    }
}
