import Crypto
import Foundation
import LarderCore

/// A configuration profile that adds the account to an iPhone, iPad or Mac. Apple wants a password only
/// in an encrypted profile, so the device asks for the token.
struct AppleProfile {
    private let user: String
    private let host: String
    private let port: Int
    private let usesTLS: Bool

    init(for account: CalDAVAccount) throws(Problem) {
        guard let parts = URLComponents(string: account.address), let host = parts.host, !host.isEmpty else {
            throw Problem(
                .invalid, code: "no_host", cause: "The server's address has no host name for a profile.",
                remedy: "Start Larder with --url, such as --url https://larder.example.org.")
        }
        user = account.user
        self.host = host
        usesTLS = parts.scheme?.lowercased() == "https"
        port = parts.port ?? (usesTLS ? 443 : 80)
    }

    func written() throws -> Data {
        // A profile replaces an installed one with the same identifier, so each server has its own.
        let identifier = "larder.caldav." + Crypto.sha256("\(host):\(port)").prefix(8).hex
        let account = Self.payload(
            "com.apple.caldav.account", identifier: identifier + ".account",
            [
                "CalDAVAccountDescription": "Larder", "CalDAVHostName": host, "CalDAVPort": port,
                "CalDAVUseSSL": usesTLS, "CalDAVUsername": user,
            ])
        let profile = Self.payload(
            "Configuration", identifier: identifier,
            [
                "PayloadDescription": "Shows the shopping lists at \(host) in Reminders.",
                "PayloadContent": [account],
            ])
        return try PropertyListSerialization.data(fromPropertyList: profile, format: .xml, options: 0)
    }

    private static func payload(_ type: String, identifier: String, _ keys: [String: Any]) -> [String: Any] {
        let common: [String: Any] = [
            "PayloadType": type, "PayloadIdentifier": identifier, "PayloadUUID": UUID().uuidString,
            "PayloadVersion": 1, "PayloadDisplayName": "Larder",
        ]
        return common.merging(keys) { _, own in own }
    }
}
