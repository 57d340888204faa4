import CSQLite
import Foundation

/// The one connection that writes, on a thread of its own so that waiting for the disk blocks no task.
///
/// Whatever queues up during one commit goes into the next: a commit costs milliseconds however little
/// it holds. Each job has a savepoint, so one that throws takes no other with it.
final class Writer: @unchecked Sendable {
    /// Runs inside the transaction, and gives what to tell the caller once that is on disk.
    private typealias Work = (Connection) throws -> () -> Void

    private struct Job {
        let work: Work
        let fail: (any Error) -> Void
    }

    private enum State { case running, closing, closed }

    /// Keeps the first job of a group from waiting long for the last.
    private static let largestGroup = 128
    /// A short log is soon written over, which syncs faster than a file that grows. A long one spares a busy
    /// writer from folding the same pages into the file again and again.
    private static let mostLoggedPages = (quiet: 1000, busy: 8000)

    // The condition guards the two variables. The connection belongs to the thread.
    private let condition = NSCondition()
    private var queue: [Job] = []
    private var state = State.running
    private var connection: Connection?

    init(_ connection: Connection) {
        self.connection = connection
        connection.stopAutomaticCheckpoints()
        let thread = Thread { self.run() }
        thread.name = "sqlite-writer"
        thread.start()
    }

    func write<T: Sendable>(_ body: @escaping @Sendable (Connection) throws -> T) async throws -> T {
        try await withCheckedThrowingContinuation { continuation in
            let work: Work = { connection in
                let result = try body(connection)
                return { continuation.resume(returning: result) }
            }
            enqueue(Job(work: work, fail: { continuation.resume(throwing: $0) }))
        }
    }

    /// Commits what is queued, and then closes the connection.
    func close() {
        condition.withLock {
            if state == .running { state = .closing }
            condition.broadcast()
            while state != .closed { condition.wait() }
        }
    }

    private func enqueue(_ job: Job) {
        condition.withLock {
            guard state == .running else {
                return job.fail(DatabaseError(code: SQLITE_BUSY, message: "the database is being closed"))
            }
            queue.append(job)
            condition.broadcast()
        }
    }

    private func run() {
        while let group = nextGroup(), let connection {
            commit(group, on: connection)
            // SQLite would do this before the callers are answered.
            let most = group.count > 1 ? Self.mostLoggedPages.busy : Self.mostLoggedPages.quiet
            if connection.loggedPages >= most { connection.checkpoint() }
        }
        connection = nil
        condition.withLock {
            state = .closed
            condition.broadcast()
        }
    }

    private func nextGroup() -> [Job]? {
        condition.withLock {
            while queue.isEmpty && state == .running { condition.wait() }
            let group = Array(queue.prefix(Self.largestGroup))
            queue.removeFirst(group.count)
            return group.isEmpty ? nil : group
        }
    }

    private func commit(_ group: [Job], on connection: Connection) {
        do {
            let answers = try connection.transaction(beginning: "BEGIN IMMEDIATE") {
                try group.map { job -> () -> Void in
                    do {
                        return try connection.savepoint { try job.work(connection) }
                    } catch  where connection.isInTransaction {
                        return { job.fail(error) }
                    }
                }
            }
            for answer in answers { answer() }
        } catch {
            for job in group { job.fail(error) }
        }
    }
}
