import Foundation

/// Read-only connections, lent to one caller at a time. There are as many as have been needed at once.
final class Readers: @unchecked Sendable {
    private static let kept = 2

    private let path: String
    private let lock = NSLock()
    private var idle: [Connection] = []

    init(path: String) {
        self.path = path
    }

    func read<T>(_ body: (Connection) throws -> T) throws -> T {
        let connection = try lock.withLock { idle.popLast() } ?? Connection(path: path, access: .read)
        defer { lock.withLock { idle.append(connection) } }
        return try connection.transaction(beginning: "BEGIN") { try body(connection) }
    }

    /// Closes those that a busy moment has left over, and empties the others' caches.
    func releaseMemory() {
        lock.withLock {
            idle = idle.suffix(Self.kept)
            for connection in idle { connection.releaseMemory() }
        }
    }

    func close() {
        lock.withLock { idle.removeAll() }
    }
}
