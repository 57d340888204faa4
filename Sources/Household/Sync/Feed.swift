import SQLite

/// A row that phones keep a copy of. Its encoded properties are its fields in `docs/sync.md`.
protocol SyncedRow: Encodable, Sendable {
    static var type: String { get }
}

/// A synced row that has a table of its own, with `household`, `id` and `version` columns.
protocol StoredRow: SyncedRow {
    static var table: SQL { get }
    static var columns: SQL { get }
    init(_ row: inout Row) throws
}

extension Records {
    func fetchAll<Stored: StoredRow>(_ type: Stored.Type, where condition: SQL) throws -> [Stored] {
        try database.fetchAll(
            "SELECT \(Stored.columns) FROM \(Stored.table) WHERE household = \(household) AND \(condition)",
            Stored.init)
    }

    func fetch<Stored: StoredRow>(_ id: ID<Stored>) throws -> Stored? {
        try fetchAll(Stored.self, where: "id = \(id)").first
    }
}

/// Rows of one table, sent to phones in the order in which they changed.
struct Feed: Sendable {
    /// What a phone that has nothing yet is sent.
    enum FirstSync: Sendable {
        case everything
        /// These rows only tell a phone to drop something, and it has nothing to drop.
        case nothing
    }

    typealias Page = [(position: Cursor.Position, row: any SyncedRow)]

    /// Every feed, the most urgent first.
    static let all: [Feed] = [
        Feed("stores", Store.self),
        Feed("members", Member.self),
        Feed("preferences", Preference.self),
        Feed("ownRoutes", OwnRoute.self),
        Feed("open", Need.self, where: Need.isOpen),
        Feed("closed", Need.self, where: "NOT \(Need.isOpen)", firstSync: .nothing),
        Feed("dismissals", Dismissal.self),
        Feed("items", KnownItem.self),
        Feed("places", Place.self),
        Feed("prices", Price.self),
    ]

    let name: String
    let firstSync: FirstSync
    let page: @Sendable (Records, _ after: Cursor.Position, _ limit: Int) throws -> Page

    private init<Stored: StoredRow>(
        _ name: String, _ type: Stored.Type, where condition: SQL = "true", firstSync: FirstSync = .everything
    ) {
        self.name = name
        self.firstSync = firstSync
        page = { records, after, limit in
            try records.database.fetchAll(
                """
                SELECT version, id, \(Stored.columns) FROM \(Stored.table)
                WHERE household = \(records.household) AND (version, id) > (\(after.version), \(after.id))
                    AND \(condition)
                ORDER BY version, id LIMIT \(limit)
                """
            ) { try (Cursor.Position(version: $0.next(), id: $0.next()), Stored(&$0)) }
        }
    }
}
