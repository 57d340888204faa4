import CSQLite
import Foundation

/// The row that a statement stands on, read from left to right. It is valid only inside the closure
/// that was given it.
@usableFromInline
package struct Row {
    private let statement: OpaquePointer
    private var column: Int32 = 0

    init(_ statement: OpaquePointer) {
        self.statement = statement
    }

    /// Reads the next column.
    @inlinable package mutating func next<T: Storable>(_ type: T.Type = T.self) throws -> T {
        guard let value = T(stored: take()) else { throw mismatch(with: type) }
        return value
    }

    /// Makes its columns the values of another statement.
    func bind(to other: OpaquePointer) -> Int32 {
        (0..<sqlite3_column_count(statement)).lazy
            .map { [statement] in sqlite3_bind_value(other, $0 + 1, sqlite3_column_value(statement, $0)) }
            .first { $0 != SQLITE_OK } ?? SQLITE_OK
    }

    @usableFromInline mutating func take() -> Value {
        defer { column += 1 }
        return current
    }

    @usableFromInline func mismatch(with type: Any.Type) -> any Error {
        DatabaseError(
            code: SQLITE_MISMATCH, message: "column \(column - 1) does not hold \(type)",
            sql: String(cString: sqlite3_sql(statement)))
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
