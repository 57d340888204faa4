import Archive
import Foundation

/// A zip that is being made on a workbench, and goes with that unless it is moved away.
final class ZipWriter {
    /// What it leaves free for the lists.
    private static let headroom = 16 << 20
    private static let pieceSize = 1 << 16

    private let bench: Workbench
    private let now: Date
    private let archive: ArchiveWriter
    private let file: OpenFile

    init(on bench: Workbench, at now: Date) throws {
        self.bench = bench
        self.now = now
        file = try OpenFile(creating: bench.path + "/zip")
        archive = try ArchiveWriter(to: file.descriptor, format: .zip)
    }

    func add(_ bytes: Data, as name: String, isCompressed: Bool = false) throws {
        try begin(name, size: bytes.count, isCompressed: isCompressed)
        try reportingDisk { try archive.write(bytes) }
    }

    /// For a file of any length, which `produce` hands over in pieces. It waits on the disk until its size
    /// is known, since some programs cannot open a zip that does not give sizes first.
    func add(_ name: String, produce: (@escaping (Data) throws -> Void) throws -> Void) throws {
        let path = bench.path + "/spool"
        let spool = try OpenFile(creating: path)
        defer { unlink(path) }
        var waiting = Data()
        try produce { piece in
            waiting.append(piece)
            guard waiting.count >= Self.pieceSize else { return }
            try spool.write(waiting)
            waiting.removeAll(keepingCapacity: true)
        }
        try spool.write(waiting)
        let source = try OpenFile(reading: path)
        try begin(name, size: source.sizeAndDate().size, isCompressed: false)
        while let piece = try source.read(upTo: Self.pieceSize) {
            try reportingDisk { try archive.write(piece) }
        }
    }

    /// Gives the zip, which is there for as long as this object is.
    func finish() throws -> OpenFile {
        try reportingDisk(archive.finish)
        return file
    }

    private func begin(_ name: String, size: Int, isCompressed: Bool) throws {
        guard try Disk.freeBytes(at: bench.path) > size + Self.headroom else {
            throw DiskError(file.path, code: ENOSPC)
        }
        try reportingDisk {
            try archive.beginFile(at: name, size: size, modified: now, isCompressed: isCompressed)
        }
    }

    private func reportingDisk(_ work: () throws -> Void) throws {
        do { try work() } catch let error as ArchiveError {
            throw DiskError(file.path, code: error.code > 0 ? error.code : EIO)
        }
    }
}
