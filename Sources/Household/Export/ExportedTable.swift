import Foundation
import SQLite

/// A table as an export has it: a JSON array with an object for each row. It is read off the schema, so a
/// new feature's tables are exported and imported without a line of code.
struct ExportedTable {
    struct Column {
        let name: String
        /// `TEXT`, `INTEGER`, `REAL` or `BLOB`.
        let type: String
        let isRequired: Bool

        var quoted: SQL { HouseholdTable.quoted(name) }
    }

    typealias Fields = [String: Cell]

    /// What is worked out again on importing, and what stands in for it until then.
    static let derived: [String: Fields] = [
        "recipe": ["reader": Cell(0), "bytes": Cell(0), "title": Cell(""), "reading": Cell("")],
        "recipe_version": ["bytes": Cell(0)],
    ]

    let name: String
    /// All but `household`.
    let columns: [Column]

    var quoted: SQL { HouseholdTable.quoted(name) }
    var path: String { HouseholdExport.path(ofTable: name) }

    static func all(in database: Connection) throws -> [ExportedTable] {
        try HouseholdTable.all(in: database).map(\.title).filter { HouseholdExport.leftOut[$0] == nil }.map {
            try ExportedTable($0, in: database)
        }
    }

    init(_ name: String, in database: Connection) throws {
        self.name = name
        columns = try database.fetchAll(
            "SELECT name, type, \"notnull\" FROM pragma_table_info(\(name)) WHERE name != 'household'"
        ) { try Column(name: $0.next(), type: $0.next(), isRequired: $0.next(Int.self) == 1) }
    }

    /// One row at a time, with a value for each column. `each` must not use that connection.
    func forEachRow(in records: Records, _ each: ([Value]) throws -> Void) throws {
        let list: SQL = columns.reduce("household") { "\($0), \($1.quoted)" }
        _ = try records.database.fetchAll(
            "SELECT \(list) FROM \(quoted) WHERE household = \(records.household) ORDER BY 2"
        ) { row in
            _ = try row.next(Int.self)
            try each(columns.map { _ in try row.next(Value.self) })
        }
    }

    func insert(_ values: [Value], into records: Records) throws {
        let list: SQL = values.reduce("\(records.household)") { "\($0), \($1)" }
        let names: SQL = columns.reduce("household") { "\($0), \($1.quoted)" }
        try records.database.execute("INSERT INTO \(quoted) (\(names)) VALUES (\(list))")
    }

    func fields(of values: [Value]) -> Fields {
        let derived = Self.derived[name] ?? [:]
        return Fields(
            uniqueKeysWithValues: zip(columns, values).lazy.filter { derived[$0.0.name] == nil }.map {
                ($0.0.name, Cell($0.1))
            })
    }
}

/// A column's value in JSON. A blob is written in Base64.
struct Cell: Codable, Sendable {
    let value: Value

    init(_ value: some Storable) {
        self.value = value.stored
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            value = .null
        } else if let text = try? container.decode(String.self) {
            value = .text(text)
        } else {
            let number = try container.decode(Double.self)
            value = Int(exactly: number).map(Value.integer) ?? .real(number)
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch value {
        case .null: try container.encodeNil()
        case .integer(let integer): try container.encode(integer)
        case .real(let real): try container.encode(real)
        case .text(let text): try container.encode(text)
        case .blob(let blob): try container.encode(blob.base64EncodedString())
        }
    }

    /// Nil if the column cannot hold it.
    func value(for column: ExportedTable.Column) -> Value? {
        switch (value, column.type) {
        case (.null, _): column.isRequired ? nil : Value.null
        case (.text, "TEXT"), (.integer, "INTEGER"), (.real, "REAL"): value
        case (.integer(let integer), "REAL"): .real(Double(integer))
        case (.text(let text), "BLOB"): Data(base64Encoded: text).map(Value.blob)
        default: nil
        }
    }
}
