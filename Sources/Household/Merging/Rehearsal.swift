import Foundation
import SQLite

/// A long write to one household, made on a copy of it. The real database is then sent only the rows that
/// changed, so other writes wait for those and not for the work that led to them.
///
/// The copy has the household's log, its devices and the tables keyed by `(household, id)`. The write may
/// add to the log and change those tables, and must need nothing else. Only the log shows whether the household
/// has changed meanwhile, so the write must leave alone what can change without an entry, such as `photo`.
struct Rehearsal<Result: Sendable>: Sendable {
    private let copy: Database
    private let household: HouseholdID
    private let start: LogMark
    private let news: News?
    private let result: Result

    /// The file at `path` must not be there yet.
    init(
        in household: HouseholdID, of households: Households, at path: String,
        _ body: @escaping @Sendable (Write) throws -> Result
    ) async throws {
        self.household = household
        copy = try Database(path: path, migrations: Schema.migrations)
        start = try await copy.write { copy in
            try households.database.read { try Self.fill(copy, with: household, from: $0) }
        }
        (result, news) = try await copy.write { copy in
            let write = Write(database: copy, now: households.now())
            return (try body(write), write.news[household])
        }
        // Waits out the copy's checkpoint, which would slow the real write and block `close`.
        try await copy.write { _ in }
    }

    /// Nil, with nothing written, if the household has changed since it was copied.
    func perform(in write: Write) throws -> Result? {
        guard try Records(database: write.database, household: household).head() == start else { return nil }
        try copy.read { copy in
            try write.database.copyRows(
                into: "change_log", from: copy,
                where: "household = \(household) AND version > \(start.version)")
            for table in try HouseholdTable.all(in: copy) {
                let touched: SQL = "SELECT id FROM touched WHERE name = \(table.title)"
                _ = try copy.fetchAll(touched) { row -> Void in
                    try write.database.execute(
                        "DELETE FROM \(table.name) WHERE household = \(household) AND id = \(row.next(Value.self))"
                    )
                }
                try write.database.copyRows(
                    into: table.title, from: copy, where: "household = \(household) AND id IN (\(touched))")
            }
        }
        write.changedHouseholds.insert(household)
        write.news[household] = news
        return result
    }

    func close() {
        copy.close()
    }

    /// Gives the head of the household's log. From then on, `touched` names each of its rows that is written.
    private static func fill(_ copy: Connection, with household: HouseholdID, from real: Connection) throws
        -> LogMark
    {
        let tables = try HouseholdTable.all(in: copy)
        try copy.copyRows(into: "household", from: real, where: "id = \(household)")
        for table in ["change_log", "device"] + tables.map(\.title) {
            try copy.copyRows(into: table, from: real, where: "household = \(household)")
        }
        try copy.execute("CREATE TABLE touched (name TEXT, id TEXT, PRIMARY KEY (name, id)) WITHOUT ROWID")
        for table in tables {
            for (event, row) in [("INSERT", "new"), ("UPDATE", "new"), ("UPDATE", "old"), ("DELETE", "old")] {
                // A trigger takes no bound values. None of these comes from a user.
                let trigger = """
                    CREATE TRIGGER "\(table.title) \(event) \(row)" AFTER \(event) ON "\(table.title)"
                    WHEN \(row).household = \(household.rawValue)
                    BEGIN INSERT INTO touched VALUES ('\(table.title)', \(row).id) ON CONFLICT DO NOTHING; END
                    """
                try copy.execute(SQL(stringLiteral: trigger))
            }
        }
        return try Records(database: copy, household: household).head()
    }
}
