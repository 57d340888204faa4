import Foundation
import LarderCore
import SQLite

/// The folder that holds all of a server's data.
package struct DataFolder: Sendable {
    /// The names that are spoken for. A backup takes whatever else is in the folder, file by file.
    enum Part: String, CaseIterable {
        case database = "larder.sqlite"
        case log = "larder.sqlite-wal"
        case logIndex = "larder.sqlite-shm"
        case journal = "larder.sqlite-journal"
        case serverLock = "server.lock"
        case spareRoom = ".spare-room"
        case backups
        case replaced
        case restoreBeingChecked = ".restore-unchecked"
        case restore = ".restore"
        /// The system's, where the folder is a disk of its own.
        case lostAndFound = "lost+found"

        /// The database comes last.
        static let databaseFiles: [Part] = [.logIndex, .log, .journal, .database]
    }

    package let path: String

    package init(path: String) {
        self.path = URL(fileURLWithPath: path).standardizedFileURL.path
    }

    func path(of part: Part) -> String { path + "/" + part.rawValue }

    package var databasePath: String { path(of: .database) }

    /// Makes the folder and the database if they are missing, for their owner alone, and backs up before
    /// migrating. Keep `hold` until the database is closed.
    func openDatabase(migrations: Migrations = Schema.migrations, now: Date) throws(Problem) -> (
        database: Database, hold: OpenFile
    ) {
        try makeWritable()
        do {
            let hold = try holdForUse()
            giveUpSpareRoomIfFull()
            if !Disk.exists(databasePath) { _ = try OpenFile(openingOrCreating: databasePath) }
            // SQLite would open a file that it cannot write for reading, and fail only at the first change.
            guard access(databasePath, R_OK | W_OK) == 0 else { throw DiskError(databasePath) }
            var older: Int?
            let database = try Database(path: databasePath, migrations: migrations) { version in
                try backUp(beforeMigratingFrom: version, among: migrations, now: now)
                older = version
            }
            if let older { Log.write("Upgraded the database from schema \(older) to \(migrations.count).") }
            setRoomAsideIfPlenty()
            return (database, hold)
        } catch let error as DiskError {
            throw unwritable(error)
        } catch let error as DatabaseError where error.kind == .inaccessible {
            throw unwritable(error.message)
        } catch {
            throw Problem(error)
        }
    }

    func makeWritable() throws(Problem) {
        do { try Disk.makeFolder(path) } catch { throw unwritable(error) }
        guard access(path, W_OK) == 0 else { throw unwritable(DiskError(path)) }
    }

    func unwritable(_ error: DiskError) -> Problem {
        if error.isDiskFull { return Problem(error) }
        return unwritable(error.code == EEXIST ? "a file has that name" : error.reason)
    }

    private func unwritable(_ reason: String) -> Problem {
        Problem(
            .unavailable, code: "data_folder_unwritable",
            cause: "Larder cannot write to the data folder \(path): \(reason).",
            remedy: "Let this user write to that folder, or choose another with --data DIR.")
    }
}
