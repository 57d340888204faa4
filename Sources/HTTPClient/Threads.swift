import Foundation

/// Runs work that blocks, a few at a time and in the order asked for. Dispatch's pool will not do: it has a
/// thread for each core, so a few slow servers would hold up everything else that runs there.
final class Threads: @unchecked Sendable {
    private let most: Int
    private let lock = NSLock()
    private var waiting: [@Sendable () -> Void] = []
    private var running = 0

    init(atMost most: Int) {
        self.most = most
    }

    func result<T: Sendable>(of work: @escaping @Sendable () -> T) async -> T {
        await withCheckedContinuation { continuation in
            add { continuation.resume(returning: work()) }
        }
    }

    private func add(_ work: @escaping @Sendable () -> Void) {
        lock.withLock {
            waiting.append(work)
            guard running < most else { return }
            running += 1
            Thread.detachNewThread { [self] in
                while let work = next() { work() }
            }
        }
    }

    /// Nil ends the thread that asks.
    private func next() -> (@Sendable () -> Void)? {
        lock.withLock {
            if !waiting.isEmpty { return waiting.removeFirst() }
            running -= 1
            return nil
        }
    }
}
