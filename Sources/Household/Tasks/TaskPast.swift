import Foundation
import LarderCore
import SQLite

/// A text that a task has had, or that a client sent for it.
struct TaskVersion {
    /// The key of its `MirroredList`, and that list's counter when it was made.
    let list: Int
    let counter: Int
    /// For one that a client sent, that of the version which it began from.
    let etag: String?
    let parts: TaskParts
    /// Empty where the client deleted the task.
    let text: String

    func todo() throws -> Todo { try Todo(reading: Data(text.utf8)) }
}

extension TaskVersion {
    fileprivate init(_ row: inout Row) throws {
        try self.init(
            list: row.next(), counter: row.next(), etag: row.next(),
            parts: JSON.decode(from: Data(row.next(String.self).utf8)), text: row.next())
    }
}

/// What one device can know of the task that is named after a need.
struct TaskPast {
    /// How many versions are tried against a text that does not say where it began.
    private static let mostCandidates = 10

    let mirror: TaskMirror
    let need: ID<Need>
    let device: Device

    private var database: Connection { mirror.records.database }

    func version(tagged etag: String) throws -> TaskVersion? {
        try versions(where: "etag = \(etag)", limit: 1).first
    }

    func newest() throws -> TaskVersion? { try versions(where: "true", limit: 1).first }

    func wasOn(_ list: MirroredList) throws -> Bool {
        try !versions(where: "v.list = \(list.key)", limit: 1).isEmpty
    }

    /// Whether a write left no task on the list that it was sent to.
    func missedItsList(_ sent: TaskVersion) throws -> Bool {
        let wasThere: SQL = """
            v.list = \(sent.list) AND v.counter <= \(sent.counter) AND (ended IS NULL OR ended > \(sent.counter))
            """
        return try versions(where: wasThere, limit: 1).isEmpty
    }

    /// The device's last write.
    func lastSent() throws -> TaskVersion? {
        try database.fetchOne(
            "SELECT list, counter, origin, parts, text FROM sent_task WHERE need = \(need) AND device = \(device.id)",
            TaskVersion.init(_:))
    }

    func noteSent(_ version: TaskVersion) throws {
        try database.execute(
            """
            REPLACE INTO sent_task VALUES (\(need), \(device.id), \(version.list), \(version.counter), \(version.etag),
                \(JSON.text(version.parts)), \(version.text))
            """)
    }

    /// What the device may be holding, the likeliest first: what it has fetched since its last write, and that.
    func held() throws -> [TaskVersion] { try held(upTo: fetched("counter")) }

    /// The last that the device's user can have seen. What a sync has only just fetched is not that.
    func seen(at now: Date) throws -> TaskVersion? {
        try held(upTo: fetched("iif(sync_ends_at > \(now), before_sync, counter)")).first
    }

    /// What the device still shows, if it has only looked `version` up, and has not written since it fetched.
    func shown(inPlaceOf version: TaskVersion) throws -> TaskVersion? {
        let isUnseen: SQL = "etag = \(version.etag) AND v.counter > \(fetched("counter"))"
        guard try !versions(where: isUnseen, limit: 1).isEmpty, let shown = try held().first else {
            return nil
        }
        return try shown.text == lastSent()?.text ? nil : shown
    }

    /// A value from the device's last fetch of the list that the version `v` is on.
    private func fetched(_ value: SQL) -> SQL {
        "(SELECT \(value) FROM task_fetch WHERE list = v.list AND device = \(device.id))"
    }

    private func held(upTo fetched: SQL) throws -> [TaskVersion] {
        guard let sent = try lastSent(), !sent.text.isEmpty else {
            return try versions(where: "v.counter <= \(fetched)", limit: Self.mostCandidates)
        }
        let isLater: SQL =
            "v.list != \(sent.list) OR \(fetched) >= \(sent.counter) AND (ended IS NULL OR ended > \(sent.counter))"
        return try versions(where: "v.counter <= \(fetched) AND (\(isLater))", limit: Self.mostCandidates) + [
            sent
        ]
    }

    /// Newest first.
    private func versions(where condition: SQL, limit: Int) throws -> [TaskVersion] {
        try database.fetchAll(
            """
            SELECT v.list, v.counter, etag, parts, text FROM (
                SELECT list, counter, NULL AS ended, rowid AS age, etag, parts, text
                FROM task INDEXED BY task_by_need WHERE need = \(need)
                UNION ALL SELECT list, counter, ended, rowid, etag, parts, text
                FROM past_task INDEXED BY past_task_by_need WHERE need = \(need)) v
            CROSS JOIN task_list ON task_list.id = v.list WHERE mirror = \(mirror.id) AND \(condition)
            ORDER BY ended IS NULL DESC, age DESC LIMIT \(limit)
            """, TaskVersion.init(_:))
    }
}
