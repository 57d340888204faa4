import Foundation
import LarderCore
import SQLite

/// What a restore did.
package struct Restored {
    /// When the backup was made, in ISO 8601.
    package let madeAt: String?
    /// The folder that now holds what was there before, if anything was.
    package let keptIn: String?
}

extension DataFolder {
    /// Puts a backup in place of the data, once all of it has been checked.
    /// After `onceOpen`, the process needs no more right to the file, so it may change its user there.
    package func restore(from file: String, onceOpen: () throws -> Void = {}) throws -> Restored {
        guard try Disk.item(at: file) != nil else { throw DiskError(file, code: ENOENT) }
        guard !databaseIdentities.contains(Disk.identity(of: file) ?? "") else {
            throw Problem.notABackup(file)
        }
        let backup = BackupFile(path: file)
        let opened = try backup.open()
        try onceOpen()
        let claim = try claim()
        defer { claim.release() }
        let hold = try hold(.exclusive)
        defer { hold.unlock() }
        let replacement = Replacement(in: self)
        try replacement.finishInterrupted()
        let manifest = try replacement.prepare { incoming, scratch in
            try unpack(backup, from: opened, into: incoming, by: scratch)
        }
        return Restored(madeAt: manifest.createdAt, keptIn: try replacement.finish())
    }

    private func unpack(_ backup: BackupFile, from file: OpenFile, into incoming: String, by scratch: String)
        throws -> Manifest
    {
        let contents = try backup.read(file, into: scratch)
        var folders: Set = [incoming]
        for (name, number) in contents.files {
            let file = incoming + "/" + name
            var parent = Disk.parent(of: file)
            try Disk.makeFolder(parent)
            while folders.insert(parent).inserted { parent = Disk.parent(of: parent) }
            try Disk.move("\(scratch)/\(number)", to: file)
        }
        // Even an empty one displaces the present recipe folder, whose files would pass for edits.
        let recipes = incoming + "/" + Self.recipesName
        if !Disk.exists(recipes) { try Disk.makeFolder(recipes) }
        do {
            let database = try DatabaseFile(path: incoming + "/" + Part.database.rawValue)
            guard try database.version(among: Schema.migrations) > 0 else {
                throw Problem.backupDamaged(backup.path, "its database is empty")
            }
            try database.checkIntegrity()
            // Any of them may have been used since. Without a WHERE, SQLite writes even if there are none.
            try database.execute("DELETE FROM invite WHERE true")
        } catch is Migrations.TooNew {
            throw Problem.backupTooNew(backup.path)
        } catch let error as DatabaseError where error.kind == .damaged || error.kind == .statement {
            throw Problem.backupDamaged(backup.path, "its database fails SQLite's check (\(error.message))")
        }
        for folder in folders { try Disk.sync(folder) }
        return contents.manifest
    }
}
