import Archive
import Foundation
import Household
import LarderCore

/// A file on its way to a server's import, of which only a piece is ever in memory. A folder goes as a zip.
struct RecipeUpload {
    private static let pieceSize = 1 << 16

    let name: String
    /// A plain file, at its start.
    let file: FileHandle
    let size: Int

    private init(name: String, file: FileHandle) throws {
        (self.name, self.file, size) = (name, file, Int(clamping: try file.seekToEnd()))
        try file.seek(toOffset: 0)
        guard size <= Limit.importBytes else { throw Problem.importTooLarge }
    }

    init(path: String) throws(Problem) {
        let url = URL(fileURLWithPath: path).standardizedFileURL
        var status = stat()
        let type = stat(path, &status) == 0 ? status.st_mode & S_IFMT : S_IFREG
        do {
            if type == S_IFDIR {
                try self.init(name: url.lastPathComponent + ".zip", file: Self.zip(url))
            } else if type == S_IFREG {
                try self.init(name: url.lastPathComponent, file: FileHandle(forReadingFrom: url))
            } else {
                let pipe = try FileHandle(forReadingFrom: url)
                try self.init(name: url.lastPathComponent) { try pipe.read(upToCount: Self.pieceSize) }
            }
        } catch {
            throw error as? Problem
                ?? Problem(
                    code: "unreadable", cause: "It is missing, or not yours to read.",
                    remedy: "Check the path and its permissions. An address begins with https://.")
        }
    }

    /// A pipe goes to a temporary file first, since its size has to be known.
    init(name: String, nextPiece: () throws -> Data?) throws {
        let scratch = try Self.nameless()
        var size = 0
        while let piece = try nextPiece(), !piece.isEmpty {
            size += piece.count
            guard size <= Limit.importBytes else { throw Problem.importTooLarge }
            do { try scratch.write(contentsOf: piece) } catch { throw Self.noScratch }
        }
        try self.init(name: name, file: scratch)
    }

    /// Without hidden files and links.
    private static func zip(_ folder: URL) throws -> FileHandle {
        let scratch = try nameless()
        var total = 0
        do {
            let writer = try ArchiveWriter(to: scratch.fileDescriptor, format: .zip)
            for path in try FileManager.default.subpathsOfDirectory(
                atPath: folder.resolvingSymlinksInPath().path
            ).sorted()
            where !("/" + path).contains("/.") {
                let url = folder.appendingPathComponent(path)
                let type = try FileManager.default.attributesOfItem(atPath: url.path)[.type]
                guard type as? FileAttributeType == .typeRegular else { continue }
                let entry = try RecipeUpload(
                    name: folder.lastPathComponent + "/" + path, file: FileHandle(forReadingFrom: url))
                total += entry.size
                guard total <= Limit.importBytes else { throw Problem.importTooLarge }
                try entry.add(to: writer)
            }
            try writer.finish()
        } catch is ArchiveError {
            throw noScratch
        }
        return scratch
    }

    private func add(to writer: ArchiveWriter) throws {
        try writer.beginFile(at: name, size: size, modified: .now, isCompressed: true)
        var left = size
        while left > 0, let piece = try file.read(upToCount: min(left, Self.pieceSize)), !piece.isEmpty {
            try writer.write(piece)
            left -= piece.count
        }
    }

    /// A temporary file that goes with its handle, however the command ends.
    private static func nameless() throws -> FileHandle {
        let path = NSTemporaryDirectory() + "/larder-" + UUID().uuidString
        let descriptor = open(path, O_RDWR | O_CREAT | O_EXCL, 0o600)
        guard descriptor >= 0 else { throw noScratch }
        unlink(path)
        return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    private static var noScratch: Problem {
        Problem(
            code: "disk_error", cause: "It could not be packed in \(NSTemporaryDirectory()).",
            remedy: "Name a folder with room that you can write to in TMPDIR.")
    }
}
