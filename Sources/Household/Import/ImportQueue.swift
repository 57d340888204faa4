import Foundation
import LarderCore

/// The server's imports. A household's files go one after another. Households take turns recipe by recipe,
/// so only one recipe is in hand at a time, and a small import does not wait for a neighbour's large one.
final class ImportQueue: @unchecked Sendable {
    /// How many households take turns. Each holds a thread and an open archive, so the rest wait.
    private static let lanes = 3

    private let threads = DispatchGroup()
    private let lock = NSLock()
    private var waiting: [ImportJob] = []
    private var running: [HouseholdID: ImportJob] = [:]
    private var isClosed = false

    func add(_ job: ImportJob, among households: Households) throws(Problem) {
        let isTaken = lock.withLock {
            guard !isClosed else { return false }
            waiting.append(job)
            startNext(among: households)
            return true
        }
        guard isTaken else { throw .importInterrupted }
    }

    /// Stops them all, and returns once their files are gone.
    func close(at now: Date) {
        let jobs = lock.withLock {
            isClosed = true
            return waiting + running.values
        }
        for job in jobs { job.requestStop(at: now) }
        threads.wait()
    }

    /// The lock must be held.
    private func startNext(among households: Households) {
        guard running.count < Self.lanes,
            let next = waiting.firstIndex(where: { running[$0.device.household] == nil })
        else { return }
        let job = waiting.remove(at: next)
        running[job.device.household] = job
        threads.enter()
        Thread.detachNewThread { [self] in
            job.run(among: households)
            lock.withLock {
                let household = job.device.household
                running[household] = nil
                // Its next file goes behind everyone else's.
                waiting =
                    waiting.filter { $0.device.household != household }
                    + waiting.filter { $0.device.household == household }
                startNext(among: households)
            }
            threads.leave()
        }
    }
}
