import CSQLite
import Foundation

/// A database file as it is: nothing here migrates it.
package struct DatabaseFile {
    private let connection: Connection

    package init(path: String) throws {
        // On closing, a writer would fold a log that it found into the file, and a reader would leave
        // behind a log that it made.
        let hasLog = access(path + "-wal", F_OK) == 0 && access(path, F_OK) == 0
        connection = try Connection(path: path, access: hasLog ? .read : .write)
    }

    /// Writes to no file and makes none, not even the log's index. A server may have it open meanwhile.
    package init(inspecting path: String) throws {
        var log = stat()
        let hasLog = stat(path + "-wal", &log) == 0
        let hasIndex = hasLog && access(path + "-shm", F_OK) == 0
        // Without locks, SQLite can index a log in memory.
        let query = hasIndex ? "readonly_shm=1" : log.st_size > 0 ? "vfs=unix-none" : "immutable=1"
        let escaped = path.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? path
        connection = try Connection(path: "file:\(escaped)?\(query)", access: .inspect)
        if !hasIndex { try connection.executeScript("PRAGMA locking_mode = EXCLUSIVE") }
    }

    package func fetchOne<T: Storable>(_ type: T.Type, _ sql: SQL) throws -> T? {
        try connection.fetchOne(type, sql)
    }

    /// How many migrations it has had. It throws `Migrations.TooNew` if that is more than these.
    @discardableResult
    package func version(among migrations: Migrations) throws -> Int {
        try migrations.knownVersion(of: connection)
    }

    /// Reads every page, and throws the first fault.
    package func checkIntegrity() throws {
        let verdict = try connection.fetchOne(String.self, "PRAGMA integrity_check(1)") ?? "no verdict"
        guard verdict == "ok" else {
            throw DatabaseError(
                code: SQLITE_CORRUPT, message: verdict.split(separator: "\n").last.map(String.init) ?? verdict
            )
        }
    }

    /// For a copy that nothing else has open.
    package func execute(_ sql: SQL) throws {
        try connection.execute(sql)
    }

    /// Copies one unchanging view of what is committed to a new file, and holds up no writer.
    package func copy(to path: String) throws {
        try connection.execute("VACUUM INTO \(path)")
    }
}
