import Foundation

/// Keeps what was used lately, up to a total size.
///
/// It has two generations. When the young one has filled half of the room, the old one is dropped.
package final class BoundedCache<Key: Hashable & Sendable, Value: Sendable>: @unchecked Sendable {
    private typealias Entry = (value: Value, bytes: Int)

    private let generationBytes: Int
    private let lock = NSLock()
    private var young: [Key: Entry] = [:]
    private var youngBytes = 0
    private var old: [Key: Entry] = [:]

    package init(bytes: Int) {
        generationBytes = bytes / 2
    }

    package func value(for key: Key) -> Value? {
        lock.withLock {
            if let entry = young[key] { return entry.value }
            guard let entry = old[key] else { return nil }
            insert(entry, for: key)
            return entry.value
        }
    }

    /// A value that would fill more than half of the room is not kept.
    package func keep(_ value: Value, bytes: Int, for key: Key) {
        lock.withLock { insert((value, bytes), for: key) }
    }

    private func insert(_ entry: Entry, for key: Key) {
        old[key] = nil
        youngBytes -= young.removeValue(forKey: key)?.bytes ?? 0
        guard entry.bytes <= generationBytes else { return }
        if youngBytes + entry.bytes > generationBytes { (old, young, youngBytes) = (young, [:], 0) }
        young[key] = entry
        youngBytes += entry.bytes
    }
}
