import CSQLite
import Foundation

/// Makes SQLite's writes to the files of one folder fail, by standing in for its `pwrite`.
final class FaultyDisk: @unchecked Sendable {
    enum Fault: CaseIterable {
        case once, fromThenOn
    }

    private enum State {
        case sound
        case failing(after: Int, Fault, code: Int32)
    }

    private typealias Write = @convention(c) (Int32, UnsafeRawPointer?, Int, Int) -> Int

    /// The stand-in is for the whole process, so other tests' files go through it unharmed.
    private static let lock = NSLock()
    nonisolated(unsafe) private static var disks: [String: FaultyDisk] = [:]

    private static let isInstalled: Bool = {
        let write: Write = { file, bytes, count, offset in
            guard let code = FaultyDisk.error(writingTo: file) else {
                return pwrite(file, bytes, count, offset)
            }
            errno = code
            return -1
        }
        guard let system = sqlite3_vfs_find(nil), let replace = system.pointee.xSetSystemCall else {
            return false
        }
        let pointer = unsafeBitCast(write, to: sqlite3_syscall_ptr.self)
        return ["pwrite", "pwrite64"].map { (name: String) in replace(system, name, pointer) }.contains(
            SQLITE_OK)
    }()

    private var state = State.sound
    private var failures = 0

    init?(folder: String) {
        guard Self.isInstalled else { return nil }
        Self.lock.withLock { Self.disks[URL(fileURLWithPath: folder).lastPathComponent] = self }
    }

    func fail(afterWrites count: Int, _ fault: Fault, with code: Int32) {
        Self.lock.withLock { state = .failing(after: count, fault, code: code) }
    }

    /// Returns how many writes failed.
    func mend() -> Int {
        Self.lock.withLock {
            state = .sound
            return failures
        }
    }

    private static func error(writingTo file: Int32) -> Int32? {
        let path = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/fd/\(file)")
        guard let folder = path?.split(separator: "/").dropLast().last else { return nil }
        return lock.withLock { disks[String(folder)]?.nextError() }
    }

    private func nextError() -> Int32? {
        guard case .failing(let left, let fault, let code) = state else { return nil }
        guard left == 0 else {
            state = .failing(after: left - 1, fault, code: code)
            return nil
        }
        if fault == .once { state = .sound }
        failures += 1
        return code
    }
}
