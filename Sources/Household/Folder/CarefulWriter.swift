import CRename
import Foundation

/// Changes the files of a folder that people are changing too. Each file appears whole, and nothing is
/// replaced or removed unless it is what the caller believes it to be.
final class CarefulWriter {
    /// Somebody changed the file first.
    struct Overtaken: Error {}

    private let folder: String
    private var bench: Workbench?
    private var drafts = 0
    private var unsynced: Set<String> = []

    init(in folder: String) {
        self.folder = folder
    }

    /// A hidden path on the same disk. Whatever is left there goes with this object.
    func draftPath() throws -> String {
        let bench = try bench ?? Workbench(in: folder)
        // After a kill, only one that has something in it is known to be abandoned.
        if self.bench == nil { _ = try OpenFile(creating: bench.path + "/in-use") }
        self.bench = bench
        drafts += 1
        return "\(bench.path)/\(drafts)"
    }

    func add(_ bytes: Data, at path: String) throws {
        try move(draft(of: bytes), to: path)
    }

    /// The old file is looked at once more after the swap, when nobody can reach it by its name.
    func replace(_ path: String, with bytes: Data, ifIt isExpected: (String) -> Bool) throws {
        let draft = try draft(of: bytes)
        guard let old = FileStatus(path), isExpected(path) else { throw Overtaken() }
        chmod(draft, old.permissions)
        unsynced.insert(Disk.parent(of: path))
        if larder_exchange(draft, path) != 0 {
            guard Self.isUnsupported(errno) else { throw errno == ENOENT ? Overtaken() : DiskError(path) }
            return try Disk.move(draft, to: path)
        }
        guard !isExpected(draft) else { return Disk.discard(draft) }
        try Disk.move(draft, to: path)
        throw Overtaken()
    }

    func remove(_ path: String, ifIt isExpected: (String) -> Bool) throws {
        let aside = try draftPath()
        guard isExpected(path) else { throw Overtaken() }
        try move(path, to: aside)
        guard !isExpected(aside) else { return Disk.discard(aside) }
        try move(aside, to: path)
        throw Overtaken()
    }

    /// It takes no name that is in use, except by the same file on a disk that ignores case.
    func move(_ path: String, to destination: String) throws {
        unsynced.formUnion([Disk.parent(of: path), Disk.parent(of: destination)])
        guard larder_rename_to_free_name(path, destination) != 0 else { return }
        let failure = DiskError(destination)
        if failure.code == ENOENT { throw Overtaken() }
        guard failure.code == EEXIST || Self.isUnsupported(failure.code) else { throw failure }
        guard !Disk.exists(destination) || Disk.identity(of: path) == Disk.identity(of: destination) else {
            throw Overtaken()
        }
        try Disk.move(path, to: destination)
    }

    /// Call it before recording a change. After a power cut, a file that was older than its record would
    /// pass for an edit.
    func sync() throws {
        while let path = unsynced.popFirst() {
            do { try Disk.sync(path) } catch { if error.code != ENOENT { throw error } }
        }
    }

    /// Takes its hidden folder away now.
    func finish() {
        bench = nil
    }

    private func draft(of bytes: Data) throws -> String {
        let file = try OpenFile(creating: draftPath())
        try file.write(bytes)
        try file.sync()
        return file.path
    }

    /// Network disks and some others know only the plain `rename`.
    private static func isUnsupported(_ code: Int32) -> Bool {
        [EINVAL, ENOSYS, EOPNOTSUPP].contains(code)
    }
}
