import HTTP

/// How phones reach this server, and what it may reach itself.
package struct Site: Sendable {
    package enum Address: Sendable {
        /// From `--url`.
        case given(String)
        /// Worked out from where the server listens.
        case guessed(String)

        package var url: String {
            switch self {
            case .given(let url), .guessed(let url): url
            }
        }
    }

    let address: Address
    /// Whose `X-Forwarded` headers to believe.
    let proxies: [IPNetwork]
    /// What it may fetch from, besides the public internet.
    let fetchable: [IPNetwork]
    /// Where barcodes are looked up, for households that want it.
    let foodFacts: String?
    /// From `--push-contact`.
    let pushContact: PushContact?

    package init(
        address: Address, proxies: [IPNetwork], fetchable: [IPNetwork] = [], foodFacts: String? = nil,
        pushContact: PushContact? = nil
    ) {
        self.address = address
        self.proxies = proxies
        self.fetchable = fetchable
        self.foodFacts = foodFacts
        self.pushContact = pushContact
    }

    /// The address for a link that this request asks for. What works for the inviter beats a guess,
    /// unless it works only on the server itself.
    func url(for request: Request) -> String {
        guard case .guessed = address, let host = request.host, host.utf8.count < 256,
            host.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-.:[]".contains($0)) }),
            (HTTP.Address(host) ?? HTTP.Address(host + ":80"))?.reach != .thisMachine
                || !address.url.hasPrefix(request.scheme.rawValue + ":")
        else { return address.url }
        return "\(request.isOverHTTPS ? "https" : "http")://\(host)"
    }
}

extension Request {
    /// A browser says so itself, which helps behind a proxy that no flag names.
    var isOverHTTPS: Bool { scheme == .https || header("Origin")?.hasPrefix("https://") == true }
}
