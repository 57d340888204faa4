import HTTP

/// Whom a push service can ask about this server: the `sub` of its tokens. Apple refuses a token whose
/// contact is not a plain `mailto:` or `https:` address in a public domain.
package struct PushContact: Equatable, Sendable {
    let address: String

    /// For a server without a public name. The domain is reserved for examples, so it is nobody's.
    static let nobody = PushContact(address: "mailto:larder@example.com")
    private static let privateEndings: Set<Substring> = [
        "localhost", "local", "localdomain", "lan", "home", "internal", "arpa", "test", "invalid", "example",
    ]

    private init(address: String) {
        self.address = address
    }

    /// An e-mail address, with or without `mailto:`, or an `https:` address.
    package init?(_ text: String) {
        guard text.utf8.count <= 300, text.utf8.allSatisfy({ 0x21...0x7E ~= $0 }),
            !text.contains(where: { "<>\"".contains($0) })
        else { return nil }
        if let origin = WebOrigin(of: text) {
            guard text.hasPrefix("https:"), Self.isPublicDomain(origin.host) else { return nil }
            address = text
        } else {
            let mailbox = text.hasPrefix("mailto:") ? text.dropFirst(7) : text[...]
            let parts = mailbox.lowercased().split(separator: "@", omittingEmptySubsequences: false)
            guard parts.count == 2, !parts[0].isEmpty, !mailbox.contains(":"),
                Self.isPublicDomain(String(parts[1]))
            else { return nil }
            address = "mailto:\(mailbox)"
        }
    }

    private static func isPublicDomain(_ host: String) -> Bool {
        let labels = host.split(separator: ".", omittingEmptySubsequences: false)
        return labels.count > 1 && IPAddress(host) == nil && !privateEndings.contains(labels.last ?? "")
            && labels.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" } }
    }
}
