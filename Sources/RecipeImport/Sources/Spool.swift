import Foundation

/// Keeps what one import unpacks, and holds it to its limits. Files are named by number: a path in an archive
/// is never a path on disk.
final class Spool {
    enum Outcome {
        case stored(path: String)
        /// With what came before the damage.
        case cutShort(path: String)
        case tooLarge(FileKind)

        func whole() throws(Unreadable) -> String {
            switch self {
            case .stored(let path): return path
            case .cutShort: throw .damagedFile
            case .tooLarge(let kind): throw .tooLarge(kind)
            }
        }
    }

    let limits: SourceLimits
    private let scratch: String
    /// Made on first use, since most files need none.
    private var folder: String?
    private var (bytes, entries, files) = (0, 0, 0)

    init(under scratch: String, limits: SourceLimits) {
        (self.scratch, self.limits) = (scratch, limits)
    }

    deinit {
        removeAll()
    }

    func removeAll() {
        if let folder { try? FileManager.default.removeItem(atPath: folder) }
        folder = nil
    }

    func remove(_ path: String) {
        if let folder, path.hasPrefix(folder) { unlink(path) }
    }

    func countEntry() throws(Unreadable) {
        entries += 1
        guard entries <= limits.entries else { throw .tooManyEntries(limits) }
    }

    func count(_ piece: Data, of name: String?) throws(Unreadable) {
        bytes += piece.count
        guard bytes <= limits.unpackedBytes else { throw .unpacksTooLarge(limits, at: name) }
    }

    /// For the tar in an import's own gzip, whose entries will be counted again.
    func forgetBytes() {
        bytes = 0
    }

    /// Throws only where the whole archive has to be given up.
    func store(name: String? = nil, from nextPiece: () throws -> Data?) throws(Unreadable) -> Outcome {
        let (path, file) = try newFile()
        defer { try? file.close() }
        var (size, kind): (Int, FileKind?) = (0, nil)
        while true {
            let piece: Data?
            do { piece = try nextPiece() } catch { return .cutShort(path: path) }
            guard let piece else { return .stored(path: path) }
            try count(piece, of: name)
            (size, kind) = (size + piece.count, kind ?? FileKind(start: piece))
            if let kind, size > kind.mostBytes ?? .max {
                remove(path)
                return .tooLarge(kind)
            }
            do { try file.write(contentsOf: piece) } catch { throw .noRoomToUnpack }
        }
    }

    private func newFile() throws(Unreadable) -> (path: String, file: FileHandle) {
        let folder = self.folder ?? scratch + "/larder-unpacked-" + UUID().uuidString
        if self.folder == nil {
            try? FileManager.default.createDirectory(atPath: scratch, withIntermediateDirectories: true)
            guard mkdir(folder, 0o700) == 0 else { throw .noRoomToUnpack }
            self.folder = folder
        }
        files += 1
        let path = "\(folder)/\(files)"
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw .noRoomToUnpack }
        return (path, FileHandle(fileDescriptor: descriptor))
    }
}
