import CSQLite
import Foundation

/// One connection to a database file, for one thread at a time.
@usableFromInline
package final class Connection {
    enum Access {
        case read, write
        /// The path is a URI.
        case inspect

        fileprivate var flags: Int32 {
            switch self {
            case .read: SQLITE_OPEN_READONLY
            case .inspect: SQLITE_OPEN_READONLY | SQLITE_OPEN_URI
            case .write: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
            }
        }
    }

    private let handle: OpaquePointer
    /// Statements are literals in the source, so there are only so many.
    private var prepared: [String: OpaquePointer] = [:]
    /// The length of the log, if a commit has added to it since the last checkpoint.
    private(set) var loggedPages = 0

    private static let busyMilliseconds: Int32 = 10_000
    /// Runs once, before the first connection.
    private static let setUp: Void = larder_configure_sqlite()

    init(path: String, access: Access) throws {
        Self.setUp
        var handle: OpaquePointer?
        let code = sqlite3_open_v2(path, &handle, access.flags | SQLITE_OPEN_NOMUTEX, nil)
        guard code == SQLITE_OK, let handle else {
            sqlite3_close(handle)
            throw DatabaseError(code: code, message: String(cString: sqlite3_errstr(code)))
        }
        self.handle = handle
        sqlite3_busy_timeout(handle, Self.busyMilliseconds)
    }

    deinit {
        for statement in prepared.values { sqlite3_finalize(statement) }
        sqlite3_close(handle)
    }

    /// Runs one statement, and returns how many rows it changed.
    @discardableResult
    package func execute(_ sql: SQL) throws -> Int {
        try forEachRow(of: sql) { _ in }
        return Int(sqlite3_changes(handle))
    }

    package var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// `decode` must not use the connection.
    @inlinable package func fetchAll<T>(_ sql: SQL, _ decode: (inout Row) throws -> T) throws -> [T] {
        var results: [T] = []
        try forEachRow(of: sql) { results.append(try decode(&$0)) }
        return results
    }

    @usableFromInline func forEachRow(of sql: SQL, _ body: (inout Row) throws -> Void) throws {
        let statement = try statement(for: sql.text)
        defer {
            sqlite3_reset(statement)
            sqlite3_clear_bindings(statement)
        }
        for (index, value) in zip(Int32(1)..., sql.values) {
            try check(bind(value, to: statement, at: index), sql.text)
        }
        while try check(sqlite3_step(statement), sql.text) == SQLITE_ROW {
            var row = Row(statement)
            try body(&row)
        }
    }

    /// Runs a statement with the columns of another connection's row as its values.
    func execute(_ text: String, withColumnsOf row: Row) throws {
        let statement = try statement(for: text)
        defer {
            sqlite3_reset(statement)
            sqlite3_clear_bindings(statement)
        }
        try check(row.bind(to: statement), text)
        try check(sqlite3_step(statement), text)
    }

    @inlinable package func fetchOne<T>(_ sql: SQL, _ decode: (inout Row) throws -> T) throws -> T? {
        try fetchAll(sql, decode).first
    }

    /// The first column of each row.
    @inlinable package func fetchAll<T: Storable>(_ type: T.Type, _ sql: SQL) throws -> [T] {
        try fetchAll(sql) { try $0.next() }
    }

    @inlinable package func fetchOne<T: Storable>(_ type: T.Type, _ sql: SQL) throws -> T? {
        try fetchAll(type, sql).first
    }

    /// Undoes what `body` wrote if it throws, and leaves the rest of the transaction standing.
    package func savepoint<T>(_ body: () throws -> T) throws -> T {
        try execute("SAVEPOINT step")
        do {
            let result = try body()
            try execute("RELEASE step")
            return result
        } catch {
            // After a disk error SQLite may have given up the whole transaction already.
            if isInTransaction {
                do { try executeScript("ROLLBACK TO step; RELEASE step") } catch {
                    abandonTransaction()
                    throw error
                }
            }
            throw error
        }
    }

    /// Frees the pages that it has cached.
    func releaseMemory() {
        sqlite3_db_release_memory(handle)
    }

    var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    func transaction<T>(beginning begin: SQL, _ body: () throws -> T) throws -> T {
        try execute(begin)
        defer { abandonTransaction() }
        let result = try body()
        if sqlite3_txn_state(handle, nil) == SQLITE_TXN_WRITE {
            try GatheredCommit.run(on: handle) { try execute("COMMIT") }
        } else {
            try execute("COMMIT")
        }
        return result
    }

    /// From now on the log grows until `checkpoint` is called, and `loggedPages` tells how far.
    func stopAutomaticCheckpoints() {
        sqlite3_wal_hook(
            handle,
            { context, _, _, pages in
                context.map { Unmanaged<Connection>.fromOpaque($0) }?.takeUnretainedValue().loggedPages = Int(
                    pages)
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    /// Folds as much of the log into the file as readers allow. What is left, or fails, stays in the log.
    func checkpoint() {
        sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_PASSIVE, nil, nil)
        loggedPages = 0
    }

    /// Runs several statements that take no values.
    func executeScript(_ script: String) throws {
        try check(sqlite3_exec(handle, script, nil, nil, nil), nil)
    }

    private func abandonTransaction() {
        if isInTransaction { sqlite3_exec(handle, "ROLLBACK", nil, nil, nil) }
    }

    private func statement(for text: String) throws -> OpaquePointer {
        if let statement = prepared[text] { return statement }
        var statement: OpaquePointer?
        try check(
            sqlite3_prepare_v3(handle, text, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &statement, nil), text)
        guard let statement else { throw DatabaseError(code: SQLITE_MISUSE, message: "empty statement") }
        prepared[text] = statement
        return statement
    }

    private func bind(_ value: Value, to statement: OpaquePointer, at index: Int32) -> Int32 {
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)  // SQLITE_TRANSIENT
        switch value {
        case .null: return sqlite3_bind_null(statement, index)
        case .integer(let integer): return sqlite3_bind_int64(statement, index, Int64(integer))
        case .real(let real): return sqlite3_bind_double(statement, index, real)
        case .text(let text):
            return sqlite3_bind_text64(
                statement, index, text, UInt64(text.utf8.count), copy, UInt8(SQLITE_UTF8))
        case .blob(let blob) where blob.isEmpty: return sqlite3_bind_zeroblob(statement, index, 0)
        case .blob(let blob):
            return blob.withUnsafeBytes {
                sqlite3_bind_blob64(statement, index, $0.baseAddress, UInt64($0.count), copy)
            }
        }
    }

    @discardableResult
    private func check(_ code: Int32, _ sql: String?) throws -> Int32 {
        guard code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE else {
            // `sqlite3_system_errno` is not set by a commit that fails.
            let systemCode = errno
            throw DatabaseError(
                code: code, message: String(cString: sqlite3_errmsg(handle)), sql: sql, systemCode: systemCode
            )
        }
        return code
    }
}
