import Foundation
import LarderCore
import SQLite

/// A phone or a program, which has a secret of its own.
package struct Device: Sendable {
    package enum Kind: String, Encodable, Storable, Sendable { case browser, program }

    /// How stale `lastSeen` may get. Each update is a write to the disk.
    static let seenInterval: TimeInterval = 3600

    package let id: ID<Device>
    package let household: HouseholdID
    package let member: ID<Member>
    package let kind: Kind
    package let name: String
    package let created: Date
    /// For a token that has never been used, this is `created`.
    package let lastSeen: Date

    /// The time to store as `lastSeen`, if one is due. A token's first use is, so that whoever sets up a
    /// program can see it arrive; it counts as at least a second after the token was made.
    fileprivate func sighting(at now: Date) -> Date? {
        if kind == .program, lastSeen == created { return max(now, created + 1) }
        return abs(now.timeIntervalSince(lastSeen)) >= Self.seenInterval ? now : nil
    }
}

extension Connection {
    func devices(where condition: SQL) throws -> [Device] {
        try fetchAll(
            "SELECT id, household, member, kind, name, created_at, seen_at FROM device WHERE \(condition)"
        ) {
            try Device(
                id: $0.next(), household: $0.next(), member: $0.next(), kind: $0.next(), name: $0.next(),
                created: $0.next(),
                lastSeen: $0.next())
        }
    }
}

extension Records {
    /// Oldest first.
    package func devices() throws -> [Device] {
        try database.devices(where: "household = \(household) ORDER BY rowid")
    }
}

extension Households {
    /// The device that has this secret, which is noted as seen.
    package func device(with secret: Secret) throws -> Device? {
        guard let device = try database.read({ try $0.devices(where: "secret_hash = \(secret.hash)").first })
        else { return nil }
        if let seen = device.sighting(at: now()) {
            // A read does not wait for this, nor fail with it.
            Task {
                try await write {
                    try $0.database.execute("UPDATE device SET seen_at = \(seen) WHERE id = \(device.id)")
                }
            }
        }
        return device
    }

    /// Makes a token for a program, which acts as a member with this name.
    package func makeToken(named name: String, in choice: Choice) async throws -> Secret {
        try await write { write in
            let transaction = write.transaction(in: try write.household(choice))
            let member = ID<Member>.random()
            try transaction.apply(NameMember(id: member, name: name))
            return try transaction.addDevice(.program, named: name, for: member).secret
        }
    }

    /// Whether anybody has opened the app yet.
    package func hasBrowsers() throws -> Bool {
        try database.read { try !$0.devices(where: "kind = \(Device.Kind.browser) LIMIT 1").isEmpty }
    }
}

extension Write {
    /// The device may have been revoked, or have changed household, since it showed its secret.
    func confirm(_ device: Device) throws {
        guard let current = try database.devices(where: "id = \(device.id)").first else {
            throw Problem.unauthorized
        }
        guard current.household == device.household, current.member == device.member else {
            throw Problem(
                .unavailable, code: "household_changed",
                cause: "This device has just moved to another household, so nothing was saved.",
                remedy: "Send the request again.")
        }
    }

    func transaction(as device: Device) throws -> Transaction {
        try confirm(device)
        return transaction(in: device.household, by: device)
    }
}

extension Transaction {
    package func addDevice(_ kind: Device.Kind, named name: String, for member: ID<Member>) throws -> (
        id: ID<Device>, secret: Secret
    ) {
        let name = try Limit.text(name, "A name", atMost: Limit.nameCharacters)
        guard try records.devices().count < Limit.devices else {
            throw Problem(
                .conflict, code: "too_many_devices",
                cause: "A household can have at most \(Limit.devices) devices and tokens.",
                remedy: "Revoke one that is no longer used.")
        }
        let (id, secret) = (ID<Device>.random(), Secret.random())
        try database.execute(
            "INSERT INTO device VALUES (\(id), \(secret.hash), \(household), \(member), \(kind), \(name), \(now), \(now))"
        )
        return (id, secret)
    }

    /// Its secret stops working, and so do the invites that it made.
    package func revoke(_ id: ID<Device>) throws {
        guard try database.execute("DELETE FROM device WHERE household = \(household) AND id = \(id)") == 1
        else {
            throw Problem.unknownDevice
        }
        guard try !records.devices().isEmpty else {
            throw Problem(
                .conflict, code: "last_device",
                cause: "This is the household's last device, and nobody could open its lists without it.",
                remedy: "Add another device first.")
        }
        try database.execute("DELETE FROM invite WHERE device = \(id)")
        try apply(CountMembers())
    }
}

extension Problem {
    package static let unknownDevice = Problem(
        .missing, code: "unknown_device", cause: "This household has no device with that id.",
        remedy: "It may have been revoked already; GET /api/v1/household lists the devices.")

    package static let unauthorized = Problem(
        .unauthorized, code: "unauthorized",
        cause: "The request has no token, or one that this server does not know.",
        remedy:
            "Send \"Authorization: Bearer TOKEN\" with a token from `larder token`, or join with an invite.")
}
