import Crypto
import Foundation
import LarderCore
import XML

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

    /// Not by `PropertyListSerialization`, which fails in a statically linked executable.
    func written() -> Data {
        // A profile replaces an installed one with the same identifier, so each server has its own.
        let identifier = "larder.caldav." + Crypto.sha256("\(host):\(port)").prefix(8).hex
        let tls: XML.Markup = usesTLS ? "<true/>" : "<false/>"
        let profile: XML.Markup = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
            <plist version="1.0"><dict>
            \(Self.commonKeys(of: "Configuration", identifier: identifier))
            <key>PayloadDescription</key><string>Shows the shopping lists at \(host) in Reminders.</string>
            <key>PayloadContent</key><array><dict>
            \(Self.commonKeys(of: "com.apple.caldav.account", identifier: identifier + ".account"))
            <key>CalDAVAccountDescription</key><string>Larder</string>
            <key>CalDAVHostName</key><string>\(host)</string>
            <key>CalDAVPort</key><integer>\(String(port))</integer>
            <key>CalDAVUseSSL</key>\(tls)
            <key>CalDAVUsername</key><string>\(user)</string>
            </dict></array>
            </dict></plist>

            """
        return profile.data
    }

    private static func commonKeys(of type: String, identifier: String) -> XML.Markup {
        """
        <key>PayloadType</key><string>\(type)</string>
        <key>PayloadIdentifier</key><string>\(identifier)</string>
        <key>PayloadUUID</key><string>\(UUID().uuidString)</string>
        <key>PayloadVersion</key><integer>1</integer>
        <key>PayloadDisplayName</key><string>Larder</string>
        """
    }
}
