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

    struct Slice {
        typealias Entry = (position: Cursor.Position, row: any SyncedRow)

        let entries: ArraySlice<Entry>
        let leavesMore: Bool
    }

    /// Every feed, the most urgent first.
    static let all: [Feed] = [
        Feed("stores", Store.self),
        Feed("members", Member.self),
        Feed("preferences", Preference.self),
        Feed("ownRoutes", OwnRoute.self),
        Feed("open", Need.self, where: Need.isOpen, startingFrom: Need.openOnes),
        Feed("closed", Need.self, where: "NOT \(Need.isOpen)", firstSync: .nothing),
        Feed("dismissals", Dismissal.self),
        Feed("items", KnownItem.self),
        Feed("places", Place.self),
        Feed("prices", Price.self),
        Feed("timers", KitchenTimer.self, where: KitchenTimer.isSet),
        Feed("removedTimers", KitchenTimer.self, where: "state = 'removed'", firstSync: .nothing),
        Feed("cooking", Cooking.self, where: "state = 'cooking'"),
        Feed("cooked", Cooking.self, where: "state = 'finished'", firstSync: .nothing),
        Feed("barcodes", Barcode.self, where: Barcode.isNamed),
        Feed("forgottenBarcodes", Barcode.self, where: "state = 'removed'", firstSync: .nothing),
        Feed("stockRules", StockRule.self),
        Feed("batches", Batch.self, where: Batch.isStocked),
        Feed("endedBatches", Batch.self, where: "state != 'stocked'", firstSync: .nothing),
        Feed("movements", Movement.self, where: Movement.isMade),
        Feed("pastMovements", Movement.self, where: "state != 'made'", firstSync: .nothing),
        Feed("meals", Meal.self, where: Meal.isOnPlan, weighed: true),
        Feed("removedMeals", Meal.self, where: "state = 'removed'", firstSync: .nothing),
        Feed("recipes", StoredRecipe.self, weighed: true),
        Feed("versions", RecipeVersion.self, where: "state = 'earlier'", weighed: true),
        Feed("droppedVersions", RecipeVersion.self, where: "state = 'dropped'", firstSync: .nothing),
    ]

    /// A column for each feed, with its table's highest version in the household `asked`.
    fileprivate static let newestVersions: SQL = all.dropFirst().reduce(all[0].newestVersion) {
        "\($0), \($1.newestVersion)"
    }

    let name: String
    let firstSync: FirstSync
    /// Takes the next rows that fit out of the room that a page has left.
    let page: @Sendable (Records, _ after: Cursor.Position, inout Page.Room) throws -> Slice
    private let newestVersion: SQL

    /// Rows that are `weighed` can be long, and have a `bytes` column. `startingFrom` names an index that
    /// spares a first sync the walk through years of other rows.
    private init<Stored: StoredRow>(
        _ name: String, _ type: Stored.Type, where condition: SQL = "true",
        firstSync: FirstSync = .everything,
        weighed: Bool = false, startingFrom shortcut: SQL? = nil
    ) {
        self.name = name
        self.firstSync = firstSync
        newestVersion = "(SELECT max(version) FROM \(Stored.table) WHERE household = asked)"
        page = { records, after, room in
            let table = after == .start ? shortcut ?? Stored.table : Stored.table
            func next(_ columns: SQL, _ limit: Int) -> SQL {
                """
                SELECT \(columns) FROM \(table)
                WHERE household = \(records.household) AND (version, id) > (\(after.version), \(after.id))
                    AND \(condition)
                ORDER BY version, id LIMIT \(limit)
                """
            }
            func rows(_ limit: Int) throws -> [Slice.Entry] {
                try records.database.fetchAll(next("version, id, \(Stored.columns)", limit)) {
                    try (Cursor.Position(version: $0.next(), id: $0.next()), Stored(&$0))
                }
            }
            guard weighed else {
                let found = try rows(room.rows + 1)
                let count = room.take(found.count)
                return Slice(entries: found.prefix(count), leavesMore: count < found.count)
            }
            let sizes = try records.database.fetchAll(Int.self, next("bytes", room.rows + 1))
            let count = room.take(weighing: sizes)
            return Slice(entries: count == 0 ? [] : try rows(count)[...], leavesMore: count < sizes.count)
        }
    }
}

extension Records {
    /// The feeds that may hold more than a phone has. One query rules out most of them.
    func feeds(withNewsFor cursor: Cursor) throws -> [Feed] {
        try database.fetchOne("SELECT \(Feed.newestVersions) FROM (SELECT \(household) AS asked)") { row in
            try Feed.all.filter { try row.next(Int?.self) ?? -1 >= cursor.position(in: $0).version }
        } ?? []
    }
}
