import SQLite

/// A table that is keyed by `(household, id)`. They are read off the schema, so that a new feature's
/// tables are copied and merged without a line of code.
struct HouseholdTable {
    let title: String
    var name: SQL { Self.quoted(title) }
    /// All but `household`.
    private let columns: [String]

    static func all(in database: Connection) throws -> [HouseholdTable] {
        let names = try database.fetchAll(
            String.self,
            """
            SELECT t.name FROM sqlite_schema t WHERE t.type = 'table' AND 2 = (
                SELECT count(*) FROM pragma_table_info(t.name) c WHERE (c.name, c.pk) IN (VALUES ('household', 1), ('id', 2)))
            """)
        return try names.map { name in
            HouseholdTable(
                title: name,
                columns: try database.fetchAll(
                    String.self, "SELECT name FROM pragma_table_info(\(name)) WHERE name != 'household'"))
        }
    }

    /// Brings in the rows that the target's history has not seen, once the log has been brought in after
    /// `oldHead`.
    ///
    /// Both have a row when one household began as a copy of the other. The source's then wins only if
    /// the target's is untouched since, and never if it would take the row away. The losing values stay
    /// in the log.
    func merge(
        from source: HouseholdID, into target: HouseholdID, after oldHead: Int, in database: Connection
    ) throws {
        func translated(_ version: SQL, from: HouseholdID, to: HouseholdID) -> SQL {
            """
            (SELECT b.version FROM change_log a JOIN change_log b ON b.household = \(to) AND b.id = a.id
                WHERE a.household = \(from) AND a.version = \(version))
            """
        }
        func value(_ column: String) -> SQL {
            let own: SQL = "s.\(Self.quoted(column))"
            return Self.holdsVersion(column)
                ? "coalesce(\(translated(own, from: source, to: target)), \(own))" : own
        }
        let isUnseen: SQL =
            ["version", "created"].first(where: columns.contains).map { "\(value($0)) > \(oldHead)" }
            ?? "true"
        let takesAway: SQL = columns.contains("state") ? "s.state IN ('removed', 'cleared')" : "false"
        let wins: SQL =
            columns.contains("version")
            ? "NOT \(takesAway) AND \(translated("t.version", from: target, to: source)) IS NOT NULL"
            : "false"
        try database.execute(
            """
            REPLACE INTO \(name) (household\(list(Self.quoted))) SELECT \(target)\(list(value)) FROM \(name) s
            LEFT JOIN \(name) t ON t.household = \(target) AND t.id = s.id
            WHERE s.household = \(source) AND \(isUnseen) AND (t.id IS NULL OR \(wins))
            """)
    }

    static func holdsVersion(_ column: String) -> Bool {
        ["version", "created", "learned"].contains(column) || column.hasSuffix("_version")
    }

    /// Something for each column, each after a comma.
    private func list(_ each: (String) -> SQL) -> SQL {
        columns.reduce("") { "\($0), \(each($1))" }
    }

    /// The names come from the schema, never from a user.
    static func quoted(_ name: String) -> SQL {
        SQL(stringLiteral: "\"\(name)\"")
    }
}
