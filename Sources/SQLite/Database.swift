/// A SQLite file with one writer and any number of readers. Other processes may use it too.
package final class Database: Sendable {
    private let writer: Writer
    private let readers: Readers

    /// Opens or creates the file, and brings it up to the last of `migrations`. A file with an older
    /// schema is left at it if `beforeMigrating` throws, and one with a newer schema is not touched.
    package init(
        path: String, migrations: Migrations, beforeMigrating: (_ version: Int) throws -> Void = { _ in }
    ) throws {
        try DatabaseFile(path: path).version(among: migrations)
        let connection = try Connection(path: path, access: .write)
        // NORMAL would be faster, but can drop acknowledged commits in a power cut.
        try connection.executeScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        try migrations.run(on: connection, after: beforeMigrating)
        try connection.execute("PRAGMA foreign_keys = ON")
        // Room for all that a large group of writes changes.
        try connection.executeScript("PRAGMA cache_size = -8000")
        writer = Writer(connection)
        readers = Readers(path: path)
    }

    deinit {
        close()
    }

    /// Runs `body` on one unchanging view of what is committed. It never waits for a write.
    package func read<T>(_ body: (Connection) throws -> T) throws -> T {
        try readers.read(body)
    }

    /// Runs `body` in a transaction, and returns once that is on disk. If it throws, nothing is stored.
    package func write<T: Sendable>(_ body: @escaping @Sendable (Connection) throws -> T) async throws -> T {
        try await writer.write(body)
    }

    /// A number that changes when another process has written to the file.
    package func outsideWrites() async throws -> Int {
        try await write { try $0.fetchOne(Int.self, "PRAGMA data_version") ?? 0 }
    }

    /// The size of all that is committed.
    package func bytes() throws -> Int {
        try read {
            try $0.fetchOne(
                Int.self, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") ?? 0
        }
    }

    /// Frees what SQLite has cached.
    package func releaseMemory() async throws {
        readers.releaseMemory()
        try await write { $0.releaseMemory() }
    }

    /// Finishes the queued writes. The writer goes last, since it folds the log back into the file.
    package func close() {
        readers.close()
        writer.close()
    }
}
