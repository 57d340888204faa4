import Foundation
import LarderCore

/// The photos' files, such as `photos/3f/3f9a…/small.jpeg`.
struct PhotoShelf: Sendable {
    private let path: String

    init(in folder: DataFolder) {
        path = folder.path + "/photos"
    }

    /// A place to work, on the shelf's own disk.
    func makeWorkbench() throws -> Workbench {
        try Disk.makeFolder(path)
        guard try Disk.freeBytes(at: path) > Disk.headroom else { throw DiskError(path, code: ENOSPC) }
        return try Workbench(in: path)
    }

    /// Clears away what a process that was killed was working on.
    func clearAbandoned() {
        Workbench.clearAbandoned(in: path)
    }

    func has(_ id: ID<Photo>) -> Bool {
        Photo.Size.allCases.allSatisfy { Disk.exists(folder(of: id) + "/" + $0.fileName) }
    }

    /// Nil if the file is not there.
    func bytes(of id: ID<Photo>, _ size: Photo.Size) throws -> Data? {
        do {
            return try OpenFile(reading: folder(of: id) + "/" + size.fileName).readAll(upTo: Photo.mostBytes)
        } catch  where error.code == ENOENT {
            return nil
        }
    }

    /// All sizes appear at once.
    func put(_ prints: Darkroom.Prints) throws {
        guard !has(prints.id) else { return }
        let destination = folder(of: prints.id)
        let parent = Disk.parent(of: destination)
        remove(prints.id)
        try Disk.makeFolder(parent)
        try Disk.move(prints.folder, to: destination)
        try Disk.sync(parent)
        try Disk.sync(path)
    }

    func remove(_ id: ID<Photo>) {
        Disk.discard(folder(of: id))
    }

    private func folder(of id: ID<Photo>) -> String {
        "\(path)/\(id.rawValue.prefix(2))/\(id.rawValue)"
    }
}
