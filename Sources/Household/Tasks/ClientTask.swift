import Foundation
import LarderCore
import SQLite

/// What task apps have said of a need that the need cannot hold. It belongs to the household, so it is
/// exported and comes along when members join and leave.
struct ClientTask: Equatable {
    /// A `SUMMARY` as it was sent, and what was read from it.
    struct Spelling: Equatable {
        let summary: String
        let title: TaskTitle
    }

    let id: ID<Need>
    var name: String
    var uid: String
    /// The version at which a client last wrote to this need's own name.
    var named: Int?
    var sequence = 0
    /// When a need that a client completed leaves the list.
    var clearsAt: Date?
    var spelling: Spelling?
    var description: String?
    /// `TaskExtras`, as stored.
    var extras: String?

    static func allows(name: String) -> Bool { (1...Limit.taskNameBytes).contains(name.utf8.count) }
}

extension ClientTask {
    /// For a need that no client has written to.
    init(for need: ID<Need>) {
        self.init(id: need, name: need.rawValue + ".ics", uid: need.rawValue)
    }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), name: row.next(), uid: row.next(), named: row.next(), sequence: row.next(),
            clearsAt: row.next())
        let (summary, name): (String?, String?) = try (row.next(), row.next())
        let title = try TaskTitle(name: name ?? "", amount: row.next(), remarks: row.next())
        spelling = summary.map { Spelling(summary: $0, title: title) }
        (description, extras) = try (row.next(), row.next())
    }
}

extension Records {
    func clientTask(of need: ID<Need>) throws -> ClientTask? {
        try database.fetchOne(
            """
            SELECT id, name, uid, named_version, sequence, clears_at, summary, read_name, read_amount, read_remarks,
                description, extras
            FROM client_task WHERE household = \(household) AND id = \(need)
            """, ClientTask.init(_:))
    }

    /// The one that was last written to comes first.
    func clientTasks(of needs: [Need]) throws -> [ClientTask] {
        try needs.compactMap { try clientTask(of: $0.id) }.sorted { $0.named ?? 0 > $1.named ?? 0 }
    }

    /// On any list, and open or not.
    func need(withUID uid: String) throws -> Need? {
        let named = try database.fetchOne(
            ID<Need>.self,
            """
            SELECT id FROM client_task INDEXED BY client_task_by_uid WHERE household = \(household) AND uid = \(uid)
            ORDER BY version DESC LIMIT 1
            """)
        return try (named ?? ID(rawValue: uid)).flatMap(fetch)
    }
}

extension Transaction {
    func save(_ task: ClientTask) throws {
        let title = task.spelling?.title
        try database.execute(
            """
            REPLACE INTO client_task VALUES (\(household), \(task.id), \(version), \(task.name), \(task.uid),
                \(task.named), \(task.sequence), \(task.clearsAt), \(task.spelling?.summary), \(title?.name),
                \(title?.amount), \(title?.remarks), \(task.description), \(task.extras))
            """)
    }
}
