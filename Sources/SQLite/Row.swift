import CSQLite
import Foundation

/// The row that a statement stands on, read from left to right. It is valid only inside the closure
/// that was given it.
package struct Row {
    private let statement: OpaquePointer
    private var column: Int32 = 0

    init(_ statement: OpaquePointer) {
        self.statement = statement
    }

    /// Reads the next column.
    package mutating func next<T: Storable>(_ type: T.Type = T.self) throws -> T { try take() }

    // The commonest types are spared a look-up of their metadata at run time.
    package mutating func next(_ type: String.Type = String.self) throws -> String { try take() }
    package mutating func next(_ type: Int.Type = Int.self) throws -> Int { try take() }
    package mutating func next(_ type: Double.Type = Double.self) throws -> Double { try take() }

    private mutating func take<T: Storable>() throws -> T {
        defer { column += 1 }
        guard let value = T(stored: current) else {
            throw DatabaseError(
                code: SQLITE_MISMATCH, message: "column \(column) does not hold \(T.self)",
                sql: String(cString: sqlite3_sql(statement)))
        }
        return value
    }

    private var current: Value {
        switch sqlite3_column_type(statement, column) {
        case SQLITE_INTEGER: .integer(Int(sqlite3_column_int64(statement, column)))
        case SQLITE_FLOAT: .real(sqlite3_column_double(statement, column))
        case SQLITE_TEXT: .text(String(decoding: bytes, as: UTF8.self))
        case SQLITE_BLOB: .blob(Data(bytes))
        default: .null
        }
    }

    private var bytes: UnsafeRawBufferPointer {
        let start = sqlite3_column_blob(statement, column)
        return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
    }
}
