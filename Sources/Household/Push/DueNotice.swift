import Foundation
import LarderCore
import SQLite

// How notices leave the queue.

/// A queued notice whose time has come.
package struct DueNotice: Sendable {
    /// A notice that replaces this one has another, so it outlives whatever becomes of this one.
    fileprivate let id: Int
    package let notice: Notice
    package let failures: Int
    package let device: Device
    package let subscription: Subscription
}

/// Whose notices have to wait, because enough of theirs are on their way.
package struct BusyRecipients: Sendable {
    let devices: [String]
    let households: [Int]
    let services: [String]

    package init(devices: [ID<Device>], households: [HouseholdID], services: [String]) {
        self.devices = devices.map(\.rawValue)
        self.households = households.map(\.rawValue)
        self.services = services
    }
}

/// Tells the one sender to look at the queue. Rings that it has not heard yet count as one.
package struct NoticeAlarm: Sendable {
    package let rings: AsyncStream<Void>
    private let continuation: AsyncStream<Void>.Continuation

    init() {
        (rings, continuation) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    }

    package func ring() {
        continuation.yield()
    }
}

extension Households {
    /// The one that has waited longest. It may have expired.
    package func firstNotice(dueBy time: Date, skipping busy: BusyRecipients) throws -> DueNotice? {
        let devices = try JSON.text(busy.devices)
        let households = try JSON.text(busy.households)
        let services = try JSON.text(busy.services)
        return try database.read { connection -> DueNotice? in
            let found = try connection.fetchOne(
                """
                SELECT n.id, n.failures, n.device, \(Notice.columns) FROM queued_notice n
                CROSS JOIN push_subscription s ON s.device = n.device CROSS JOIN device d ON d.id = n.device
                WHERE n.send_at <= \(time) AND d.id NOT IN (SELECT value FROM json_each(\(devices)))
                    AND d.household NOT IN (SELECT value FROM json_each(\(households)))
                    AND s.service NOT IN (SELECT value FROM json_each(\(services)))
                ORDER BY n.send_at, n.id LIMIT 1
                """
            ) { row -> (Int, Int, ID<Device>, Notice) in
                try (row.next(), row.next(), row.next(), Notice(&row))
            }
            guard let (id, failures, recipient, notice) = found,
                let device = try connection.devices(where: "id = \(recipient)").first,
                let subscription = try connection.subscriptions(where: "d.id = \(recipient)").first
            else { return nil }
            return DueNotice(
                id: id, notice: notice, failures: failures, device: device, subscription: subscription)
        }
    }

    package func nextNoticeTime(after time: Date) throws -> Date? {
        try database.read {
            try $0.fetchOne(
                Date.self,
                "SELECT send_at FROM queued_notice WHERE send_at > \(time) ORDER BY send_at LIMIT 1")
        }
    }

    package func remove(_ due: DueNotice) async throws {
        _ = try await database.write { try $0.execute("DELETE FROM queued_notice WHERE id = \(due.id)") }
    }

    /// One that would have expired by then is removed.
    package func postpone(_ due: DueNotice, until time: Date, failures: Int) async throws {
        guard time < due.notice.expiry else { return try await remove(due) }
        _ = try await database.write {
            try $0.execute(
                "UPDATE queued_notice SET send_at = \(time), failures = \(failures) WHERE id = \(due.id)")
        }
    }
}
