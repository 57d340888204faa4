import Archive
import Foundation
import Gzip

extension Spool {
    /// An archive's files, and what was wrong with the archive itself.
    typealias Unpacked = (entries: [SourceEntry], problem: Unreadable?)

    /// Unpacks all of it before a recipe is read, so that a photo may come anywhere, and so that an archive
    /// past a limit gives nothing.
    func unpack(_ kind: FileKind, at path: String) throws(Unreadable) -> Unpacked {
        let file = try SourceEntry.open(path)
        defer { try? file.close() }
        let ending = kind == .zip ? (try? ZipEnding(of: file)) ?? .missing : nil
        guard ending != .empty else { return ([], nil) }
        var (entries, isWhole): ([SourceEntry], Bool) = ([], ending != .missing)
        do {
            let formats: ArchiveReader.Formats =
                ending == nil ? .tar : ending == .directory ? .zip : .zipFromStart
            let reader = try ArchiveReader(from: file.fileDescriptor, as: formats)
            while let entry = try reader.nextEntry() {
                try countEntry()
                if let unpacked = try unpack(entry, from: reader) { entries.append(unpacked) }
            }
        } catch let problem as Unreadable {
            throw problem
        } catch {
            isWhole = false
        }
        guard !isWhole else { return (entries, nil) }
        guard case .failure(.damagedFile)? = entries.last?.file else { return (entries, .archiveCutShort) }
        entries[entries.count - 1].file = .failure(.archiveEndsHere)
        return (entries, nil)
    }

    func gunzip(_ path: String) throws(Unreadable) -> Outcome {
        let file = try SourceEntry.open(path)
        defer { try? file.close() }
        return try store(from: GzipReader(from: file).nextPiece)
    }

    private func unpack(_ entry: ArchiveReader.Entry, from reader: ArchiveReader) throws(Unreadable)
        -> SourceEntry?
    {
        guard !entry.isEncrypted else { throw .encryptedArchive }
        let path = EntryPath(entry.path)
        var refusal = path.refusal
        if refusal == nil, entry.kind != .folder, !path.isClutter {
            if entry.kind == .other {
                refusal = .notAFile
            } else if entry.size ?? 0 > limits.unpackedBytes {
                refusal = .unpacksTooLarge(limits)
            } else {
                switch try store(name: path.name, from: reader.nextPiece) {
                case .stored(let place): return SourceEntry(path, at: place)
                case .cutShort: return SourceEntry(path, refused: .damagedFile)
                case .tooLarge(let kind): refusal = .tooLarge(kind)
                }
            }
        }
        // The end of an entry of no known size is found only by unpacking it, which has to count.
        while entry.size == nil, let piece = try? reader.nextPiece() { try count(piece, of: path.name) }
        return refusal.map { SourceEntry(path, refused: $0) }
    }

    /// The files in a folder and below it, where they are. Links are not followed.
    func list(folder: String) throws(Unreadable) -> [SourceEntry] {
        var (entries, waiting): ([SourceEntry], [String]) = ([], [""])
        while let inner = waiting.popLast() {
            guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder + "/" + inner)
            else {
                guard !inner.isEmpty else { throw .notReadable }
                entries.append(SourceEntry(EntryPath(inner), refused: .notReadable))
                continue
            }
            for name in names {
                try countEntry()
                let (path, place) = (EntryPath(inner + name), folder + "/" + inner + name)
                var status = stat()
                guard !path.isClutter, lstat(place, &status) == 0 else { continue }
                switch (path.refusal, status.st_mode & S_IFMT) {
                case (let refusal?, _): entries.append(SourceEntry(path, refused: refusal))
                case (nil, S_IFDIR): waiting.append(inner + name + "/")
                case (nil, S_IFREG): entries.append(SourceEntry(path, at: place))
                case (nil, _): entries.append(SourceEntry(path, refused: .notAFile))
                }
            }
        }
        return entries.sorted { $0.path.name < $1.path.name }
    }
}
