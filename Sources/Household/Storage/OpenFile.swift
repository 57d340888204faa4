import Foundation

/// A file or folder that is open until this object goes.
///
/// Never open the live database this way: closing any descriptor of it drops SQLite's locks.
final class OpenFile: Sendable {
    enum Lock {
        case shared, exclusive
    }

    let path: String
    let descriptor: Int32

    private init(_ path: String, flags: Int32) throws(DiskError) {
        let descriptor = open(path, flags | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw DiskError(path) }
        self.path = path
        self.descriptor = descriptor
    }

    convenience init(reading path: String) throws(DiskError) {
        try self.init(path, flags: O_RDONLY)
    }

    /// It follows no link, and does not wait for a pipe's writer.
    convenience init(readingPlainFile path: String) throws(DiskError) {
        try self.init(path, flags: O_RDONLY | O_NOFOLLOW | O_NONBLOCK)
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw DiskError(path, code: EINVAL)
        }
    }

    convenience init(creating path: String) throws(DiskError) {
        try self.init(path, flags: O_WRONLY | O_CREAT | O_EXCL)
    }

    convenience init(openingOrCreating path: String) throws(DiskError) {
        try self.init(path, flags: O_RDWR | O_CREAT)
    }

    deinit {
        close(descriptor)
    }

    func sizeAndDate() throws(DiskError) -> (size: Int, modified: Date) {
        var status = stat()
        guard fstat(descriptor, &status) == 0 else { throw DiskError(path) }
        return (Int(status.st_size), Date(timeIntervalSince1970: Double(status.st_mtim.tv_sec)))
    }

    /// Nil at the end of the file.
    func read(upTo limit: Int) throws(DiskError) -> Data? {
        var piece = Data(count: limit)
        let count = piece.withUnsafeMutableBytes { Foundation.read(descriptor, $0.baseAddress, $0.count) }
        guard count >= 0 else { throw DiskError(path) }
        return count == 0 ? nil : piece.prefix(count)
    }

    /// Fewer bytes, or none, at the end of the file.
    func read(upTo limit: Int, at offset: Int) throws(DiskError) -> Data {
        var piece = Data(count: limit)
        let count = piece.withUnsafeMutableBytes { pread(descriptor, $0.baseAddress, $0.count, offset) }
        guard count >= 0 else { throw DiskError(path) }
        return piece.prefix(count)
    }

    func readAll(upTo limit: Int) throws(DiskError) -> Data {
        var bytes = Data()
        while bytes.count < limit, let piece = try read(upTo: min(limit - bytes.count, 1 << 16)) {
            bytes.append(piece)
        }
        return bytes
    }

    func write(_ data: Data) throws(DiskError) {
        var rest = data
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            guard count > 0 else { throw DiskError(path) }
            rest = rest.dropFirst(count)
        }
    }

    func sync() throws(DiskError) {
        // Some file systems cannot sync a folder, and say so with EINVAL.
        guard fsync(descriptor) == 0 || errno == EINVAL else { throw DiskError(path) }
    }

    /// Whether it got the lock in time. The kernel lets go of it however the process ends.
    func lock(_ lock: Lock, within patience: Duration = .zero) throws(DiskError) -> Bool {
        let deadline = ContinuousClock.now + patience
        while flock(descriptor, (lock == .shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK else { throw DiskError(path) }
            guard ContinuousClock.now < deadline else { return false }
            usleep(20_000)
        }
        return true
    }

    func unlock() {
        flock(descriptor, LOCK_UN)
    }
}
