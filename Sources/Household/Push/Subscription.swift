import Foundation
import SQLite

// A subscription is its device's, so it goes wherever that goes and ends with it. No change makes it, so it is
// not in the log.

/// Where a browser takes its pushes, and how to encrypt them.
package struct PushAddress: Sendable {
    /// A secret: keep it out of the log.
    package let endpoint: String
    /// The endpoint's origin.
    package let service: String
    package let publicKey: Data
    package let authSecret: Data
    /// Where that browser has the app.
    package let appOrigin: String

    package init(endpoint: String, service: String, publicKey: Data, authSecret: Data, appOrigin: String) {
        (self.endpoint, self.service, self.appOrigin) = (endpoint, service, appOrigin)
        (self.publicKey, self.authSecret) = (publicKey, authSecret)
    }
}

package struct Subscription: Sendable {
    package let device: ID<Device>
    package let member: ID<Member>
    package let kinds: Set<NoticeKind>
    package let address: PushAddress
    /// Its service asked not to be called before then.
    package let quietUntil: Date?
}

extension Connection {
    /// `d` is the device.
    func subscriptions(where condition: SQL) throws -> [Subscription] {
        try fetchAll(
            """
            SELECT d.id, d.member, kinds, endpoint, service, public_key, auth_secret, app_origin, quiet_until
            FROM device d CROSS JOIN push_subscription s ON s.device = d.id WHERE \(condition)
            """
        ) { row in
            try Subscription(
                device: row.next(), member: row.next(),
                kinds: Set(
                    row.next(String.self).split(separator: " ").compactMap { NoticeKind(rawValue: "\($0)") }),
                address: PushAddress(
                    endpoint: row.next(), service: row.next(), publicKey: row.next(), authSecret: row.next(),
                    appOrigin: row.next()),
                quietUntil: row.next())
        }
    }
}

extension Records {
    package func subscriptions() throws -> [Subscription] {
        try database.subscriptions(where: "d.household = \(household)")
    }

    package func subscription(of device: ID<Device>) throws -> Subscription? {
        try database.subscriptions(where: "d.household = \(household) AND d.id = \(device)").first
    }
}

extension Transaction {
    /// It takes the place of the device's last one, and of any other device's with this endpoint: that is the
    /// same browser, signed in anew. Queued notices of the kinds that are still wanted stay.
    package func subscribe(_ device: Device, at address: PushAddress, to kinds: Set<NoticeKind>) throws {
        try database.execute(
            "DELETE FROM push_subscription WHERE endpoint = \(address.endpoint) AND device != \(device.id)")
        let names = kinds.map(\.rawValue).sorted().joined(separator: " ")
        try database.execute(
            """
            INSERT INTO push_subscription VALUES (
                \(device.id), \(names), \(address.endpoint), \(address.service), \(address.publicKey),
                \(address.authSecret), \(address.appOrigin), NULL)
            ON CONFLICT (device) DO UPDATE SET
                kinds = excluded.kinds, endpoint = excluded.endpoint, service = excluded.service,
                public_key = excluded.public_key, auth_secret = excluded.auth_secret,
                app_origin = excluded.app_origin,
                quiet_until = iif(endpoint = excluded.endpoint, quiet_until, NULL)
            """)
        for kind in NoticeKind.allCases where !kinds.contains(kind) {
            try database.execute("DELETE FROM queued_notice WHERE device = \(device.id) AND kind = \(kind)")
        }
        try scheduleRunningTimers()
    }

    /// Its queued notices go too.
    package func unsubscribe(_ device: Device) throws {
        try database.execute("DELETE FROM push_subscription WHERE device = \(device.id)")
    }
}

extension Households {
    /// For one that its service no longer knows. A device that has subscribed anew since is left alone.
    package func dropSubscription(at address: PushAddress) async throws {
        _ = try await database.write {
            try $0.execute("DELETE FROM push_subscription WHERE endpoint = \(address.endpoint)")
        }
    }

    package func keepQuiet(at address: PushAddress, until time: Date) async throws {
        _ = try await database.write {
            try $0.execute(
                "UPDATE push_subscription SET quiet_until = \(time) WHERE endpoint = \(address.endpoint)")
        }
    }
}
