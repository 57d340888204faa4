import Crypto
import Foundation
import LarderCore
import SQLite

/// A way into a household that works once: as a link, or as a short code to type.
package struct Invite: Sendable {
    package enum Purpose: String, Decodable, Sendable {
        case member
        /// Another device of the member who invites.
        case device
    }

    package static let linkDays = 7
    /// For a code, which has only 40 bits, and for a link that signs in as somebody.
    private static let shortLife: TimeInterval = 3600
    /// Crockford's base 32, in which no two characters look alike.
    private static let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")

    let purpose: Purpose
    let secret = Secret.random()
    /// Such as "K7QM-2XPD".
    package let code: String
    package let linkExpiry: Date
    package let codeExpiry: Date

    fileprivate init(for purpose: Purpose, at now: Date) {
        let characters = Crypto.randomBytes(8).map { Self.alphabet[Int($0) % Self.alphabet.count] }
        self.purpose = purpose
        code = String(characters.prefix(4) + "-" + characters.suffix(4))
        codeExpiry = now + Self.shortLife
        linkExpiry = purpose == .device ? codeExpiry : now + TimeInterval(Self.linkDays * 24 * 3600)
    }

    /// The secret is in the fragment, which reaches no proxy's log and no link preview.
    package func link(at url: String) -> String {
        "\(url)/join\(purpose == .device ? "?device" : "")#\(secret.text)"
    }

    /// The same however the code was typed.
    fileprivate static func hash(ofCode typed: String) -> Data {
        let lookalikes: [Character: Character] = ["O": "0", "I": "1", "L": "1"]
        return Crypto.sha256(
            String(typed.uppercased().filter { $0.isLetter || $0.isNumber }.map { lookalikes[$0] ?? $0 }))
    }
}

extension Households {
    package func invite(to choice: Choice) async throws -> Invite {
        try await write { try $0.transaction(in: $0.household(choice)).invite(for: .member) }
    }
}

extension Transaction {
    /// A household keeps only so many invites open, and the oldest gives way.
    package func invite(for purpose: Invite.Purpose) throws -> Invite {
        let invite = Invite(for: purpose, at: now)
        try database.execute(
            """
            INSERT INTO invite VALUES (\(invite.secret.hash), \(Invite.hash(ofCode: invite.code)), \(household), \(device?.id),
                \(purpose == .device ? device?.member : nil), \(invite.linkExpiry), \(invite.codeExpiry))
            """)
        try database.execute(
            """
            DELETE FROM invite WHERE rowid IN (
                SELECT rowid FROM invite WHERE household = \(household) ORDER BY rowid DESC LIMIT -1 OFFSET \(Limit.invites))
            """)
        return invite
    }
}

extension Write {
    /// The invite with this secret or code. The member is the one that it adds a device to.
    func invite(_ text: String) throws -> (household: HouseholdID, member: ID<Member>?) {
        let found: (HouseholdID, ID<Member>?)? = try database.fetchOne(
            "SELECT household, member FROM invite WHERE \(opens(text))"
        ) {
            try ($0.next(), $0.next())
        }
        guard let found else { throw Problem.inviteInvalid }
        return found
    }

    func useUp(_ invite: String) throws {
        try database.execute("DELETE FROM invite WHERE \(opens(invite))")
    }

    private func opens(_ text: String) -> SQL {
        """
        secret_hash = \(Secret(text).hash) AND expires_at > \(now)
            OR code_hash = \(Invite.hash(ofCode: String(text.prefix(64)))) AND code_expires_at > \(now)
        """
    }

    func forgetExpiredInvites() throws {
        try database.execute("DELETE FROM invite WHERE expires_at <= \(now)")
    }
}

extension Problem {
    package static let inviteInvalid = Problem(
        .forbidden, code: "invite_invalid",
        cause: "This invite has been used already, has expired, or is not quite right.",
        remedy: "Ask someone in the household for a new one, or run `larder invite` on the server.")
}
