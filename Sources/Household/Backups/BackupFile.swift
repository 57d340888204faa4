import Archive
import Crypto
import Foundation
import LarderCore

/// A file that is said to be a backup. Nothing in it is trusted.
struct BackupFile {
    /// What a whole backup holds.
    struct Contents {
        let manifest: Manifest
        /// Each file's path in the data folder, and its number among the archive's files.
        let files: [String: Int]
    }

    /// The checksums of about half a million files.
    private static let largestJSON = 64 << 20

    let path: String

    /// The manifest if the file starts with one, as those do that Larder has written.
    var leadingManifest: Manifest? {
        guard case .file? = try? Disk.item(at: path), let file = try? OpenFile(reading: path) else {
            return nil
        }
        defer { withExtendedLifetime(file) {} }
        guard let reader = try? ArchiveReader(from: file.descriptor),
            (try? reader.nextEntry())?.path == Manifest.name, let text = try? reader.nextPiece()
        else { return nil }
        return try? JSON.decode(from: text)
    }

    func open() throws -> OpenFile {
        if case .folder? = try Disk.item(at: path) {
            throw Problem(
                code: "not_a_backup", cause: "\(path) is a folder, and a backup is one file.",
                remedy: "Name the file. If it was unpacked to this folder, pack it again as a tar or zip.")
        }
        return try OpenFile(reading: path)
    }

    /// Reads all of it, and throws unless every file is there and matches its checksum. With a `folder`,
    /// it leaves the files there under their numbers, so that no name in the archive decides where one goes.
    ///
    /// It may have been packed again: in any order, inside a folder, and with a desktop's own files added.
    @discardableResult
    func read(_ opened: OpenFile? = nil, into folder: String? = nil, unless stop: Stop = Stop()) throws
        -> Contents
    {
        let file = try opened ?? open()
        defer { withExtendedLifetime(file) {} }
        var found: [String: Found] = [:]
        do {
            let reader = try ArchiveReader(from: file.descriptor)
            while let entry = try reader.nextEntry() {
                let name = try safeName(of: entry)
                guard entry.kind == .file else { continue }
                guard found[name] == nil else { throw damaged("it holds \(name.debugDescription) twice") }
                found[name] = try readFile(name, number: found.count, from: reader, into: folder, stop)
            }
        } catch let error as ArchiveError {
            let isRecognised = !found.isEmpty || error.message.lowercased().contains("truncated")
            throw isRecognised ? damaged(error.message.lowercased()) : Problem.notABackup(path)
        }
        return try contents(of: found)
    }

    private struct Found {
        let number: Int
        let checksum: String
        /// Kept only for a manifest or a list of checksums.
        let text: Data?
    }

    private func readFile(
        _ name: String, number: Int, from reader: ArchiveReader, into folder: String?, _ stop: Stop
    ) throws -> Found {
        let copy = try folder.map { try OpenFile(creating: "\($0)/\(number)") }
        let hash = try RunningHash()
        var text = [Manifest.name, Manifest.checksumsName].contains(lastPart(of: name)) ? Data() : nil
        while let piece = try reader.nextPiece() {
            try stop.check()
            try hash.add(piece)
            try copy?.write(piece)
            text?.append(piece)
            if text?.count ?? 0 > Self.largestJSON { text = nil }
        }
        try copy?.sync()
        return Found(number: number, checksum: try hash.finish().hex, text: text)
    }

    private func contents(of found: [String: Found]) throws -> Contents {
        let manifests = found.keys.filter { lastPart(of: $0) == Manifest.name }
        guard let outermost = manifests.min(by: { $0.utf8.count < $1.utf8.count }) else {
            throw Problem.notABackup(path)
        }
        let root = String(outermost.dropLast(Manifest.name.count))
        func decode<T: Decodable>(_ type: T.Type, _ name: String) throws -> T {
            guard let text = found[root + name]?.text else { throw damaged("\(name) is missing") }
            do { return try JSON.decode(from: text) } catch { throw damaged("\(name) cannot be read") }
        }
        let manifest = try decode(Manifest.self, Manifest.name)
        guard manifest.format <= Manifest.newestFormat else { throw Problem.backupTooNew(path) }
        let checksums = try decode([String: String].self, Manifest.checksumsName)
        guard checksums[Manifest.databaseName] != nil else { throw damaged("it has no database") }

        var files: [String: Int] = [:]
        for (name, checksum) in checksums.sorted(by: <) {
            guard let file = found[root + name] else { throw damaged("\(name.debugDescription) is missing") }
            guard file.checksum == checksum else {
                throw damaged("\(name.debugDescription) does not match its checksum")
            }
            let parts = parts(of: name)
            guard parts.count > 1, parts[0] + "/" == Manifest.dataPrefix,
                name == Manifest.databaseName || DataFolder.Part(rawValue: parts[1]) == nil
            else { throw Problem.backupUnsafe(path, entry: name) }
            files[parts.dropFirst().joined(separator: "/")] = file.number
        }
        return Contents(manifest: manifest, files: files)
    }

    private func safeName(of entry: ArchiveReader.Entry) throws -> String {
        let parts = parts(of: entry.path)
        guard entry.kind != .other, entry.path.utf8.first != UInt8(ascii: "/"), !parts.contains("..") else {
            throw Problem.backupUnsafe(path, entry: entry.path)
        }
        return parts.filter { $0 != "." }.joined(separator: "/")
    }

    /// By bytes, as the system splits it: to a `String`, a slash with an accent after it is no slash.
    private func parts(of name: String) -> [String] {
        name.utf8.split(separator: UInt8(ascii: "/")).map { String(decoding: $0, as: UTF8.self) }
    }

    private func lastPart(of name: String) -> String {
        parts(of: name).last ?? ""
    }

    private func damaged(_ fault: String) -> Problem {
        .backupDamaged(path, fault)
    }
}
