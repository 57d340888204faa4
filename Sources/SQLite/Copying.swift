extension Connection {
    /// Copies rows from another database's table of the same shape. `overrides` gives some columns another value.
    /// The table's name must never come from a user.
    package func copyRows(
        into table: String, from other: Connection, where condition: SQL, with overrides: [String: SQL] = [:]
    ) throws {
        let columns = try fetchAll(String.self, "SELECT name FROM pragma_table_info(\(table))")
        // With REPLACE, SQLite would journal the pages that each row touches, which takes twice as long.
        let insert = """
            INSERT INTO "\(table)" ("\(columns.joined(separator: "\", \""))")
            VALUES (\(columns.map { _ in "?" }.joined(separator: ", ")))
            """
        let values = columns.map { overrides[$0] ?? SQL(stringLiteral: "\"\($0)\"") }
        let list: SQL = values.dropFirst().reduce(values.first ?? "") { "\($0), \($1)" }
        let query: SQL = "SELECT \(list) FROM \(SQL(stringLiteral: "\"\(table)\"")) WHERE \(condition)"
        try other.forEachRow(of: query) { try execute(insert, withColumnsOf: $0) }
    }
}
