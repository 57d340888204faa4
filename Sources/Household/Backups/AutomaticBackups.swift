import Foundation
import LarderCore
import SQLite

extension Households {
    /// Makes today's backup if there is none yet. The server calls it at start and every ten minutes.
    /// Each call tries again, but the same failure is thrown once a day, so that it cannot flood the log.
    package func backUpIfDue() async throws {
        guard try database.read({ try $0.fetchOne(Int.self, "SELECT 1 FROM household LIMIT 1") }) != nil
        else { return }
        try await dailyBackups.makeIfDue(at: now())
    }
}

/// Makes the daily backups on a queue of their own, so that they hold up neither a task nor the writer.
final class DailyBackups: @unchecked Sendable {
    private let folder: DataFolder
    private let stop = Stop()
    private let queue = DispatchQueue(label: "backups", qos: .utility)
    /// Belongs to the queue.
    private var reported: (day: BackupDay, code: String)?

    init(of folder: DataFolder) {
        self.folder = folder
    }

    func makeIfDue(at now: Date) async throws {
        try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Result { try self.attempt(at: now) }) }
        }
    }

    /// Gives up a backup that is under way, and returns once it has left the folder alone.
    func close() {
        stop.request()
        queue.sync {}
    }

    private func attempt(at now: Date) throws {
        let today = BackupDay(now)
        do {
            try stop.check()
            guard !Disk.exists(path(of: today)) else { return }
            folder.setRoomAsideIfPlenty()
            try folder.prepareForAutomaticBackup(leaving: Disk.headroom)
            try Backup(of: folder, manifest: Manifest(for: .daily, at: now), unless: stop)
                .write(to: path(of: today))
            Log.write("Backed up to \(path(of: today)).")
            guard case .file(let bytes)? = try Disk.item(at: path(of: today)) else { return }
            for day in today.surplus(among: try daysBackedUp(), bytes: bytes) { Disk.discard(path(of: day)) }
        } catch is CancellationError {
            return
        } catch {
            let problem = Problem(error)
            if let reported, reported == (today, problem.code) { return }
            reported = (today, problem.code)
            throw problem
        }
    }

    /// Only what this class made: a file of somebody else's may have such a name too.
    private func daysBackedUp() throws -> [BackupDay] {
        try Disk.names(in: folder.path(of: .backups)).compactMap(BackupDay.init(fileName:)).filter {
            BackupFile(path: path(of: $0)).leadingManifest?.occasion == Manifest.Occasion.daily.rawValue
        }
    }

    private func path(of day: BackupDay) -> String {
        folder.path(of: .backups) + "/" + day.fileName
    }
}

extension DataFolder {
    func backUp(beforeMigratingFrom version: Int, among migrations: Migrations, now: Date) throws(Problem) {
        // One name a day, so that a server that fails to migrate and is restarted cannot fill the disk.
        let file = path(of: .backups) + "/before-upgrade-\(BackupDay(now).text)-schema-\(version).tar.gz"
        do {
            try prepareForAutomaticBackup(leaving: 0)
            try Backup(of: self, manifest: Manifest(for: .upgrade, at: now), migrations: migrations)
                .write(to: file)
            Log.write("Backed up to \(file) before upgrading the database.")
        } catch {
            let problem = Problem(error)
            throw Problem(
                problem.kind, code: "backup_before_upgrade_failed",
                cause: "The database was not upgraded, because it could not be backed up. \(problem.cause)",
                remedy: problem.remedy)
        }
    }

    fileprivate func prepareForAutomaticBackup(leaving headroom: Int) throws {
        let backups = path(of: .backups)
        try Disk.makeFolder(backups)
        Workbench.clearAbandoned(in: backups)
        try checkRoomForBackup(leaving: headroom)
    }

    /// Throws unless `headroom` would be free even if nothing compressed.
    func checkRoomForBackup(leaving headroom: Int) throws {
        let backups = path(of: .backups)
        var needed = try looseFiles().reduce(Double(headroom)) { $0 + Double($1.size) }
        for part in [Part.database, .log] {
            // Once as the snapshot, and once in the archive.
            if case .file(let size)? = try Disk.item(at: path(of: part)) { needed += 2 * Double(size) }
        }
        guard needed <= Double(try Disk.freeBytes(at: backups)) else {
            let megabytes = String(format: "%.0f", (needed / 1_000_000).rounded(.up))
            throw Problem(
                .diskFull, code: "no_room_for_backup",
                cause: "An automatic backup needs \(megabytes) MB free in \(backups), and there is less.",
                remedy: "Free some space, or make that folder a link to one on another disk.")
        }
    }
}
