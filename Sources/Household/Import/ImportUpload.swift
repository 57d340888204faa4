import Foundation
import LarderCore

/// A file to import, written to disk piece by piece as it arrives. Its folder goes with this object.
/// It is used by one thread at a time: first whoever receives it, and then its import.
package final class ImportUpload: @unchecked Sendable {
    private static let bytesBetweenLooks = 4 << 20

    private let bench: ImportBench
    private let didEnd: @Sendable () -> Void
    private var file: Result<OpenFile, any Error>?
    private var bytesSinceLook = 0

    var path: String { bench.path + "/upload" }
    var scratch: String { bench.scratch }

    init(in folder: DataFolder, expecting bytes: Int, didEnd: @escaping @Sendable () -> Void) throws {
        bench = try ImportBench(in: folder)
        try bench.checkRoom(for: bytes)
        file = .success(try OpenFile(creating: bench.path + "/upload"))
        self.didEnd = didEnd
    }

    deinit {
        didEnd()
    }

    /// A failure is kept for `finish`, since a sender cannot be answered before it has finished.
    package func add(_ piece: Data) {
        guard case .success(let open) = file else { return }
        do {
            bytesSinceLook += piece.count
            if bytesSinceLook >= Self.bytesBetweenLooks {
                bytesSinceLook = 0
                try bench.checkRoom(for: piece.count)
            }
            try open.write(piece)
        } catch {
            file = .failure(error)
            Disk.discard(path)
        }
    }

    func finish() throws {
        defer { file = nil }
        _ = try file?.get()
    }
}

/// Where an import keeps its files: in the data folder, because a temporary folder may be in memory.
struct ImportBench {
    private let bench: Workbench

    var path: String { bench.path }
    /// For what is unpacked.
    var scratch: String { bench.path + "/scratch" }

    init(in folder: DataFolder) throws {
        bench = try Workbench(in: folder.path)
        try Disk.makeFolder(scratch)
    }

    func checkRoom(for bytes: Int) throws {
        guard try Disk.freeBytes(at: path) - Disk.headroom > bytes else { throw Problem.noRoomToImport }
    }
}
