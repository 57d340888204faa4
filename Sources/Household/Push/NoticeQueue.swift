import Foundation
import SQLite

// How notices get into the queue. They are written with whatever caused them, so they survive a restart.

extension Notice {
    /// Past this, those that would expire first give way.
    static let mostQueuedForDevice = 100
    /// No push holds more.
    fileprivate static let mostTextBytes = 4096
    static let columns: SQL =
        "n.kind, n.title, n.body, n.path, n.badge, n.due_at, n.key, n.lifetime, n.context"

    init(_ row: inout Row) throws {
        try self.init(
            kind: row.next(), title: row.next(), body: row.next(), path: row.next(), badge: row.next(),
            due: row.next(), key: row.next(), timeToLive: row.next(), context: row.next())
    }
}

extension Records {
    /// A notice stays queued until its push service has taken it.
    package func queuedNotice(key: String, for device: ID<Device>) throws -> Notice? {
        try database.fetchOne(
            "SELECT \(Notice.columns) FROM queued_notice n WHERE device = \(device) AND key = \(key)"
        ) { try Notice(&$0) }
    }
}

extension Transaction {
    /// Queues it, in place of any with its key, if the device is in this household and has asked for its
    /// kind. Returns whether it did.
    @discardableResult
    package func queue(_ notice: Notice, for device: ID<Device>) throws -> Bool {
        guard try records.subscription(of: device)?.kinds.contains(notice.kind) == true else { return false }
        let title = notice.title.cut(toBytes: Notice.mostTextBytes)
        let body = notice.body.cut(toBytes: Notice.mostTextBytes)
        try database.execute(
            """
            REPLACE INTO queued_notice VALUES (
                NULL, \(device), \(notice.key), \(notice.kind), \(title), \(body), \(notice.path),
                \(notice.badge), \(notice.context), \(notice.due), \(notice.timeToLive), \(notice.due), 0)
            """)
        try database.execute(
            """
            DELETE FROM queued_notice WHERE id IN (
                SELECT id FROM queued_notice WHERE device = \(device)
                ORDER BY due_at + 1000 * lifetime DESC, id DESC LIMIT -1 OFFSET \(Notice.mostQueuedForDevice))
            """)
        write.hasQueuedNotices = true
        return true
    }

    /// Takes back the household's notices with this key.
    package func cancelNotices(key: String) throws {
        try database.execute(
            """
            DELETE FROM queued_notice WHERE key = \(key) AND device IN (
                SELECT id FROM device WHERE household = \(household))
            """)
    }
}

extension Write {
    /// For devices that are about to become somebody else's, or another household's.
    func dropNotices(ofDevices condition: SQL) throws {
        try database.execute(
            "DELETE FROM queued_notice WHERE device IN (SELECT id FROM device WHERE \(condition))")
    }
}
