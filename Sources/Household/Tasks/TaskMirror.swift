import Foundation
import LarderCore
import SQLite

/// A household's lines, kept as finished tasks. It is made when a task app first asks, and catches up with
/// the log when one asks again, so no other write pays for it.
///
/// Members who follow the shared routes share one. A member with routes of their own has their own.
struct TaskMirror {
    /// With more items than this changed, reading whole lists is as quick.
    private static let mostSingleItems = 64
    /// The rank of a list that no open store shows. It keeps its history, since a store can be restored.
    private static let hidden = -1

    let records: Records
    let id: Int
    /// The version of the log that it shows.
    let seen: Int

    func isCurrent() throws -> Bool { try seen == records.head().version }

    func lists() throws -> [MirroredList] { try lists(where: "true ORDER BY rank") }

    func list(_ id: ID<ShoppingList>) throws -> MirroredList {
        guard let list = try lists(where: "list = \(id)").first else { throw Problem.unknownTaskList }
        return list
    }

    private func lists(where condition: SQL) throws -> [MirroredList] {
        try records.database.fetchAll(
            """
            SELECT id, list, store, name, counter, tag FROM task_list
            WHERE mirror = \(id) AND rank != \(Self.hidden) AND \(condition)
            """
        ) {
            try MirroredList(
                records: records, key: $0.next(), id: $0.next(), store: $0.next(), name: $0.next(),
                counter: $0.next(), tag: $0.next())
        }
    }

    /// The items whose tasks may be out of date, or nil if any may be.
    fileprivate func changedItems() throws -> Set<ID<KnownItem>>? {
        let since: SQL = "household = \(records.household) AND version > \(seen)"
        // Joining saves every store, so this also covers the rows that it brings in.
        guard try records.database.fetchOne(Int.self, "SELECT 1 FROM store WHERE \(since) LIMIT 1") == nil
        else { return nil }
        let items = try records.database.fetchAll(
            ID<KnownItem>.self,
            """
            WITH changed (id) AS (
                SELECT id FROM need INDEXED BY need_by_version WHERE \(since)
                UNION ALL SELECT id FROM client_task INDEXED BY client_task_by_version WHERE \(since))
            SELECT item FROM changed CROSS JOIN need ON household = \(records.household) AND need.id = changed.id
            UNION SELECT item FROM changed CROSS JOIN task INDEXED BY task_by_need ON need = changed.id
                CROSS JOIN task_list ON task_list.id = task.list WHERE mirror = \(id)
            UNION SELECT id FROM item INDEXED BY item_by_version WHERE \(since)
            UNION SELECT item FROM place INDEXED BY place_by_version WHERE \(since)
            """)
        return items.count > Self.mostSingleItems ? nil : Set(items)
    }

    /// Gives it a list for each that an open store shows, and no other.
    fileprivate func followStores(at now: Date) throws {
        let stores = try records.openStores()
        for list in try lists() where !stores.contains(where: { $0.list == list.id }) {
            var refresh = try ListRefresh(of: list, at: now, after: nil)
            try refresh.retireAll()
            try records.database.execute("UPDATE task_list SET rank = \(Self.hidden) WHERE id = \(list.key)")
        }
        for (rank, store) in stores.enumerated() {
            let sharing = stores.filter { $0.list == store.list }
            guard sharing.first?.id == store.id else { continue }
            try records.database.execute(
                """
                INSERT INTO task_list (mirror, list, store, name, rank, counter, tag)
                VALUES (\(id), \(store.list), \(store.id), \(sharing.map(\.name).joined(separator: " / ")), \(rank),
                    0, \(MirroredList.newTag()))
                ON CONFLICT DO UPDATE SET store = excluded.store, name = excluded.name, rank = excluded.rank
                """)
        }
    }
}

extension TaskMirror {
    /// The viewer's, if there is one yet.
    init?(in records: Records) throws {
        let found: (id: Int, seen: Int)? = try records.database.fetchOne(
            "SELECT id, seen FROM task_mirror WHERE household = \(records.household) AND owner = \(records.mirrorOwner())"
        ) { try ($0.next(), $0.next()) }
        guard let found else { return nil }
        self.init(records: records, id: found.id, seen: found.seen)
    }
}

extension Records {
    fileprivate func mirrorOwner() throws -> String {
        try viewer.flatMap(fetch).flatMap { $0.ownRoute ? $0.id.rawValue : nil } ?? ""
    }
}

extension Transaction {
    /// Brings the viewer's mirror up to date. It changes nothing of the household, and so is not logged.
    @discardableResult
    func refreshTasks(after drag: TaskDrag? = nil) throws -> TaskMirror {
        let mirror = try TaskMirror(in: records) ?? newMirror()
        let head = try records.head().version
        guard mirror.seen != head else { return mirror }
        let items = try mirror.changedItems()
        if items == nil { try mirror.followStores(at: now) }
        for list in try mirror.lists() where items?.isEmpty != true {
            var refresh = try ListRefresh(of: list, at: now, after: drag)
            try refresh.run(for: items)
        }
        try database.execute("UPDATE task_mirror SET seen = \(head) WHERE id = \(mirror.id)")
        return TaskMirror(records: records, id: mirror.id, seen: head)
    }

    private func newMirror() throws -> TaskMirror {
        try database.execute(
            """
            DELETE FROM task_mirror WHERE household = \(household) AND owner != '' AND owner NOT IN (
                SELECT id FROM member WHERE household = \(household) AND own_route_version IS NOT NULL
                    AND state = \(Member.State.active))
            """)
        try database.execute(
            "INSERT INTO task_mirror (household, owner, seen) VALUES (\(household), \(records.mirrorOwner()), -1)"
        )
        return TaskMirror(records: records, id: database.lastInsertedID, seen: -1)
    }
}
