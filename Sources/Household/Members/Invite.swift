import Foundation
import LarderCore
import SQLite

extension Households {
    package static let inviteDays = 7

    /// Makes a one-time invite to the first household.
    package func invite() async throws -> Secret {
        try await write { write in
            let secret = Secret.random()
            let expiry = write.now + TimeInterval(Self.inviteDays * 24 * 3600)
            try write.database.execute(
                "INSERT INTO invite VALUES (\(secret.hash), \(write.household(.first)), \(expiry))")
            return secret
        }
    }

    /// Uses up an invite, and gives the browser's secret. A browser that is in the household already
    /// keeps its secret and its member, and only takes the new name.
    package func join(
        with invite: Secret, as name: String, from current: (device: Device, secret: Secret)?
    ) async throws -> (member: ID<Member>, secret: Secret) {
        try await write { write in
            let use: SQL =
                "DELETE FROM invite WHERE secret_hash = \(invite.hash) AND expires_at > \(write.now) RETURNING household"
            guard let household = try write.database.fetchOne(HouseholdID.self, use) else {
                throw Problem(
                    .forbidden, code: "invite_invalid",
                    cause: "This link has been used already, has expired, or was cut short.",
                    remedy: "Ask for a new one: run `larder invite` on the server.")
            }
            let transaction = write.transaction(in: household)
            let known = current?.device.household == household ? current : nil
            let member = known?.device.member ?? .random()
            try transaction.apply(NameMember(id: member, name: name))
            return (member, try known?.secret ?? transaction.addDevice(.browser, for: member))
        }
    }
}

extension Secret {
    /// The link that joins with this invite. A fragment reaches no proxy's log and no link preview.
    package func link(at url: String) -> String {
        "\(url)/join#\(text)"
    }
}

extension Write {
    func forgetExpiredInvites() throws {
        try database.execute("DELETE FROM invite WHERE expires_at <= \(now)")
    }
}
