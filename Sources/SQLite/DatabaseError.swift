import CSQLite
import Foundation

/// A failure of SQLite. It names the statement, but never the values bound to it.
package struct DatabaseError: Error, CustomStringConvertible {
    package enum Kind: Sendable {
        /// Another process held the database for too long.
        case busy
        case diskFull
        /// The file cannot be opened, read or written.
        case inaccessible
        /// The file is damaged, or no database at all.
        case damaged
        /// The statement is at fault, not the file.
        case statement
    }

    package let kind: Kind
    package let message: String
    let sql: String?

    package var description: String { describe(message) }

    /// For a log. SQLite quotes the part of a search or a JSON path that it cannot read.
    package var descriptionWithoutQuotes: String {
        let isSearch = kind == .statement && sql?.contains("MATCH") == true
        return describe(String(message.prefix { $0 != "\"" && $0 != "'" && !(isSearch && $0 == ":") }))
    }

    private func describe(_ message: String) -> String {
        sql.map { "\(message), in: \($0.split(whereSeparator: \.isWhitespace).joined(separator: " "))" }
            ?? message
    }

    init(code: Int32, message: String, sql: String? = nil, systemCode: Int32 = 0) {
        self.message = message
        self.sql = sql
        let isOutOfRoom = [ENOSPC, EDQUOT, EFBIG].contains(systemCode)
        kind =
            switch code & 0xFF {
            case SQLITE_BUSY, SQLITE_LOCKED: .busy
            case SQLITE_FULL: .diskFull
            // SQLite says "full" only for a plain write: not for a quota, a sync or the log's index.
            case SQLITE_IOERR where isOutOfRoom, SQLITE_CANTOPEN where isOutOfRoom: .diskFull
            case SQLITE_IOERR, SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM, SQLITE_NOMEM: .inaccessible
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged
            default: .statement
            }
    }
}
