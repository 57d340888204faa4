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
