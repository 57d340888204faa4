import HTTP

/// The scheme, host and port of an address. It reads only plain ones, which libcurl cannot read otherwise.
struct WebOrigin: Equatable, CustomStringConvertible {
    let isHTTPS: Bool
    let host: String
    private let port: UInt16

    init?(of address: String) {
        let text = address.lowercased()
        isHTTPS = text.hasPrefix("https://")
        guard isHTTPS || text.hasPrefix("http://"), address.utf8.allSatisfy({ 0x21...0x7E ~= $0 }) else {
            return nil
        }
        let authority = String(text.dropFirst(isHTTPS ? 8 : 7).prefix { !"/?#".contains($0) })
        guard authority.count < 260, !authority.hasPrefix(":"), !authority.hasPrefix("[]"),
            let place = Address(authority) ?? Address(authority + (isHTTPS ? ":443" : ":80")),
            !authority.isEmpty, place.port > 0
        else { return nil }
        let isSound =
            authority.hasPrefix("[")
            ? place.host.contains(":") && IPAddress(place.host) != nil
            : place.host.allSatisfy { $0.isLetter || $0.isNumber || "-._".contains($0) }
        guard isSound else { return nil }
        (host, port) = (place.host, place.port)
    }

    /// As a browser writes it: in lower case, and without the scheme's usual port.
    var description: String {
        let name = host.contains(":") ? "[\(host)]" : host
        let suffix = port == (isHTTPS ? 443 : 80) ? "" : ":\(port)"
        return "\(isHTTPS ? "https" : "http")://\(name)\(suffix)"
    }
}
