import Foundation

/// Makes, moves and clears away packages. It deletes only photos that are copies of the shelf's: what
/// people put in a package may be their only original.
struct PackageWriter {
    typealias Files = [String: FileRecord.PhotoFile]

    private static let leftoversName = "Leftovers"
    private static let finderFile = ".DS_Store"

    let folder: String
    let writer: CarefulWriter
    let shelf: PhotoShelf

    static func isSafe(photoName name: String) -> Bool {
        (1...255).contains(name.utf8.count) && name.utf8.first != UInt8(ascii: ".")
            && !name.utf8.contains { $0 < 0x20 || $0 == UInt8(ascii: "/") }
    }

    /// It appears whole.
    func create(_ name: EntryName, text: Data, photos: [String: ID<Photo>]) throws -> Files {
        let draft = try writer.draftPath()
        try Disk.makeFolder(draft)
        try writer.add(text, at: draft + "/" + name.innerName)
        var files: Files = [:]
        for (photo, id) in photos { files[photo] = try add(id, as: photo, to: draft) }
        try writer.sync()
        try writer.move(draft, to: folder + "/" + name.text)
        return files
    }

    /// Adds the photos that it lacks, and takes out those that the recipe has lost.
    func update(_ package: FolderEntry, to photos: [String: ID<Photo>], knowing known: Files) throws -> Files
    {
        var files = known.filter { package.photos[$0.key] != nil }
        var present = Set(package.photos.keys)
        for (name, file) in files where file.id != photos[name] {
            guard try removeCopy(name, of: file.id, from: package) else { continue }
            files[name] = nil
            present.remove(name)
        }
        for (name, id) in photos where !present.contains(name) {
            files[name] = try add(id, as: name, to: package.path)
        }
        return files
    }

    /// Renames an entry, and turns a file into a package or back. Its text file keeps its bytes.
    func move(_ entry: FolderEntry, to name: EntryName, knowing known: Files) throws {
        guard name != entry.name else { return }
        let path = folder + "/" + name.text
        switch (entry.isPackage, name.kind == .package) {
        case (false, false):
            try writer.move(entry.path, to: path)
        case (false, true):
            guard mkdir(path, 0o700) == 0 else { throw DiskError(path) }
            do { try writer.move(entry.path, to: path + "/" + name.innerName) } catch {
                rmdir(path)
                throw error
            }
        case (true, true):
            try writer.move(entry.textPath, to: entry.path + "/" + name.innerName)
            try writer.move(entry.path, to: path)
        case (true, false):
            try writer.move(entry.textPath, to: path)
            try clearAway(entry, knowing: known)
        }
    }

    /// Whether it could go, its text aside, without leaving anything.
    func holdsOnlyLarders(_ package: FolderEntry, _ known: Files) -> Bool {
        let others = (try? Disk.names(in: package.path))?.filter {
            ![FolderEntry.photosName, Self.finderFile].contains($0)
                && package.path + "/" + $0 != package.textPath
        }
        return others == []
            && package.photos.keys.allSatisfy { isCopy(package.photosPath + "/" + $0, of: known[$0]?.id) }
    }

    /// For a package whose text has gone. Whatever is not Larder's own moves to `Leftovers`.
    func clearAway(_ package: FolderEntry, knowing known: Files) throws {
        for (name, file) in known { _ = try removeCopy(name, of: file.id, from: package) }
        for path in [package.photosPath, package.path] {
            unlink(path + "/" + Self.finderFile)
            rmdir(path)
        }
        guard Disk.exists(package.path) else { return }
        let leftovers = folder + "/" + Self.leftoversName
        try Disk.makeFolder(leftovers)
        var taken = TakenNames(try Disk.names(in: leftovers).compactMap(EntryName.init))
        let name = taken.take(for: package.name.stem, kind: .package, leaving: nil)
        try writer.move(package.path, to: leftovers + "/" + name.text)
    }

    /// Nil if the shelf has lost it, or the disk cannot tell its name from another's.
    private func add(_ id: ID<Photo>, as name: String, to package: String) throws -> FileRecord.PhotoFile? {
        let photos = package + "/" + FolderEntry.photosName
        guard !Disk.exists(photos + "/" + name), let bytes = try shelf.bytes(of: id, .large) else {
            return nil
        }
        try Disk.makeFolder(photos)
        try writer.add(bytes, at: photos + "/" + name)
        return FileStatus(photos + "/" + name).map { .init(stamp: $0.stamp, id: id) }
    }

    private func removeCopy(_ name: String, of id: ID<Photo>?, from package: FolderEntry) throws -> Bool {
        do {
            try writer.remove(package.photosPath + "/" + name) { isCopy($0, of: id) }
            return true
        } catch is CarefulWriter.Overtaken {
            return false
        }
    }

    private func isCopy(_ path: String, of id: ID<Photo>?) -> Bool {
        guard let id, let own = try? shelf.bytes(of: id, .large) else { return false }
        return (try? OpenFile(readingPlainFile: path).readAll(upTo: own.count + 1)) == own
    }
}
