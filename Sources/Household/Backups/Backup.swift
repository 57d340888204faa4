import Archive
import Crypto
import Foundation
import LarderCore
import SQLite

extension DataFolder {
    /// Writes everything to one file, whether or not a server is running. If it throws, `file` is as it was.
    package func backUp(to file: String, now: Date = Date()) throws {
        guard Disk.exists(databasePath) || Replacement(in: self).isUnfinished else {
            throw Problem.nothingToBackUp(in: self)
        }
        let hold = try holdForUse()
        defer { hold.unlock() }
        giveUpSpareRoomIfFull()
        try Backup(of: self, manifest: Manifest(for: .command, at: now)).write(to: file)
    }
}

/// The making of one backup. The caller keeps restores away from the folder.
struct Backup {
    private let folder: DataFolder
    private let manifest: Manifest
    private let migrations: Migrations
    private let stop: Stop

    private static let pieceSize = 1 << 16

    init(
        of folder: DataFolder, manifest: Manifest, migrations: Migrations = Schema.migrations,
        unless stop: Stop = Stop()
    ) {
        self.folder = folder
        self.manifest = manifest
        self.migrations = migrations
        self.stop = stop
    }

    /// The file gets its name only once it has been read back and is on disk.
    func write(to given: String) throws {
        let file = URL(fileURLWithPath: given).resolvingSymlinksInPath().path
        let parent = Disk.parent(of: file)
        guard case .folder? = try Disk.item(at: parent) else { throw DiskError(parent, code: ENOENT) }
        guard try mayWrite(file) else { throw Problem.wouldOverwrite(given) }
        do {
            // Beside the backup, so that one can be made to another disk when the data's is full.
            let bench = try Workbench(in: parent)
            defer { withExtendedLifetime(bench) {} }
            let (snapshot, archive) = (bench.path + "/snapshot", bench.path + "/archive")
            try takeSnapshot(at: snapshot)
            try pack(snapshot, into: archive)
            try BackupFile(path: archive).read(unless: stop)
            try Disk.move(archive, to: file)
            try Disk.sync(parent)
        } catch let error as ArchiveError {
            throw DiskError(file, code: error.code > 0 ? error.code : EIO)
        } catch let error as DiskError where error.path.contains(Workbench.prefix) {
            throw DiskError(file, code: error.code)
        }
    }

    private func mayWrite(_ file: String) throws -> Bool {
        let isSpokenFor =
            Disk.identity(of: Disk.parent(of: file)) == Disk.identity(of: folder.path)
            && DataFolder.Part(rawValue: URL(fileURLWithPath: file).lastPathComponent) != nil
        if isSpokenFor || folder.databaseIdentities.contains(Disk.identity(of: file) ?? "") { return false }
        // An empty file is what `mktemp` hands to a script.
        if case .file(size: 0)? = try Disk.item(at: file) { return true }
        return !Disk.exists(file) || BackupFile(path: file).leadingManifest != nil
    }

    private func takeSnapshot(at path: String) throws {
        let database = try DatabaseFile(path: folder.databasePath)
        guard try database.version(among: migrations) > 0 else { throw Problem.nothingToBackUp(in: folder) }
        do {
            try database.copy(to: path)
        } catch let error as DatabaseError where error.kind == .diskFull {
            throw DiskError(path, code: ENOSPC)
        }
        try DatabaseFile(path: path).checkIntegrity()
    }

    private func pack(_ snapshot: String, into path: String) throws {
        let output = try OpenFile(creating: path)
        let archive = try ArchiveWriter(to: output.descriptor)
        try add(JSON.encode(manifest), as: Manifest.name, to: archive)
        var checksums: [String: String] = [:]
        checksums[Manifest.databaseName] = try add(
            OpenFile(reading: snapshot), as: Manifest.databaseName, to: archive)
        // Listed after the snapshot, so that every file that it names is among them.
        for (name, _) in try folder.looseFiles() {
            let file: OpenFile
            do { file = try OpenFile(reading: folder.path + "/" + name) } catch {
                if error.code == ENOENT { continue }
                throw error
            }
            checksums[Manifest.dataPrefix + name] = try add(file, as: Manifest.dataPrefix + name, to: archive)
        }
        try add(JSON.encode(checksums), as: Manifest.checksumsName, to: archive)
        try archive.finish()
        try output.sync()
    }

    private func add(_ text: Data, as name: String, to archive: ArchiveWriter) throws {
        try archive.beginFile(at: name, size: text.count, modified: Date())
        try archive.write(text)
    }

    /// Returns its checksum.
    private func add(_ file: OpenFile, as name: String, to archive: ArchiveWriter) throws -> String {
        let (size, modified) = try file.sizeAndDate()
        try archive.beginFile(at: name, size: size, modified: modified)
        let hash = try RunningHash()
        var left = size
        while left > 0 {
            try stop.check()
            guard let piece = try file.read(upTo: min(left, Self.pieceSize)) else {
                throw Problem(
                    .conflict, code: "file_changed",
                    cause: "\(file.path) shrank while it was being backed up.",
                    remedy: "Make the backup again.")
            }
            try hash.add(piece)
            try archive.write(piece)
            left -= piece.count
        }
        return try hash.finish().hex
    }
}
