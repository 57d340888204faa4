import Foundation

/// A system call that failed on a file.
struct DiskError: Error {
    let path: String
    let code: Int32

    init(_ path: String, code: Int32 = errno) {
        self.path = path
        self.code = code
    }

    var isDiskFull: Bool { [ENOSPC, EDQUOT, EFBIG].contains(code) }
    var reason: String { String(cString: strerror(code)).lowercased() }
}

/// The file system, with errors that keep their `errno`. What it makes is for its owner alone.
enum Disk {
    enum Item {
        case file(size: Int)
        case folder
        case other
    }

    /// What is at `path`, following links, or nil if nothing is.
    static func item(at path: String) throws(DiskError) -> Item? {
        var status = stat()
        guard stat(path, &status) == 0 else {
            if errno == ENOENT || errno == ENOTDIR { return nil }
            throw DiskError(path)
        }
        return switch status.st_mode & S_IFMT {
        case S_IFREG: .file(size: Int(status.st_size))
        case S_IFDIR: .folder
        default: .other
        }
    }

    /// A link that leads nowhere exists too.
    static func exists(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0
    }

    /// The same for every name of one file or folder.
    static func identity(of path: String) -> String? {
        var status = stat()
        return stat(path, &status) == 0 ? "\(status.st_dev):\(status.st_ino)" : nil
    }

    static func names(in folder: String) throws(DiskError) -> [String] {
        do {
            return try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
        } catch {
            throw DiskError(folder, code: code(behind: error))
        }
    }

    /// What photos, imports and daily backups leave free, so that the lists can still be written.
    static let headroom = 64 << 20

    static func freeBytes(at path: String) throws(DiskError) -> Int {
        var status = statvfs()
        guard statvfs(path, &status) == 0 else { throw DiskError(path) }
        return Int(exactly: Double(status.f_bavail) * Double(status.f_frsize)) ?? .max
    }

    /// Makes the folders above it too, and does nothing if it is there.
    static func makeFolder(_ path: String) throws(DiskError) {
        do {
            try FileManager.default.createDirectory(
                atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        } catch {
            throw DiskError(path, code: code(behind: error))
        }
    }

    static func move(_ path: String, to destination: String) throws(DiskError) {
        guard rename(path, destination) == 0 else { throw DiskError(path) }
    }

    /// A move cannot leave its disk, and has to write to a folder that it moves.
    static func canMove(_ path: String, into folder: String) -> Bool {
        var (source, destination) = (stat(), stat())
        guard lstat(path, &source) == 0, stat(folder, &destination) == 0 else { return false }
        guard source.st_mode & S_IFMT == S_IFDIR else { return true }
        return source.st_dev == destination.st_dev && access(path, W_OK) == 0
    }

    /// Removes a file or a whole folder that is of no more use, so that failing to is no harm.
    static func discard(_ path: String) {
        try? FileManager.default.removeItem(atPath: path)
    }

    /// Makes a file's contents, or the names in a folder, outlast a power cut.
    static func sync(_ path: String) throws(DiskError) {
        try OpenFile(reading: path).sync()
    }

    static func parent(of path: String) -> String {
        URL(fileURLWithPath: path, isDirectory: false).deletingLastPathComponent().path
    }

    private static func code(behind error: any Error) -> Int32 {
        ((error as? CocoaError)?.underlying as? POSIXError)?.code.rawValue ?? EIO
    }
}
