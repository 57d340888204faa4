import Foundation
import Household

/// One attempt at one due notice, from its review to what becomes of it in the queue.
struct Delivery: Sendable {
    private enum Fate {
        case done
        case held(until: Date)
        /// `quietUntil` is for all of the device's notices.
        case retried(quietUntil: Date?)
        case unsubscribed
    }

    private static let longestBackOff: TimeInterval = 600

    let due: DueNotice
    let households: Households
    let post: PushPost
    let review: NoticeReview

    /// About 1, 2, 4… seconds, and spread out, so that a service that comes back is not called by all at once.
    static func backOff(afterFailures failures: Int) -> TimeInterval {
        min(pow(2, Double(failures - 1)), longestBackOff) * Double.random(in: 1...1.25)
    }

    /// It returns once the notice is no longer due, so that not even a full disk has it sent again and again.
    func run() async {
        let fate: Fate
        do {
            fate = try await attempt()
        } catch {
            guard !Task.isCancelled else { return }
            Log.write("A notification could not be made: \(error)")
            fate = .retried(quietUntil: nil)
        }
        repeat {
            do { return try await record(fate) } catch {
                if !Task.isCancelled { Log.write("The queue of notifications was not updated: \(error)") }
            }
        } while (try? await Task.sleep(for: .seconds(30))) != nil
    }

    private func attempt() async throws -> Fate {
        let now = households.now()
        guard now < due.notice.expiry else { return .done }
        if let quiet = due.subscription.quietUntil, quiet > now { return .held(until: quiet) }
        switch try await review(due.notice, due.device) {
        case .drop: return .done
        case .hold(let time): return .held(until: max(time, now + 0.25))
        case .send(let notice):
            let message = PushMessage(notice, timeToLive: due.notice.expiry.timeIntervalSince(now))
            switch try await post.send(message, to: due.subscription.address) {
            case .accepted, .refused: return .done
            case .gone: return .unsubscribed
            case .failed(_, let wait): return .retried(quietUntil: wait.map { households.now() + $0 })
            case .interrupted: return .held(until: now)
            }
        }
    }

    private func record(_ fate: Fate) async throws {
        switch fate {
        case .done:
            try await households.remove(due)
        case .held(let time):
            try await households.postpone(due, until: time, failures: due.failures)
        case .retried(let quiet):
            if let quiet { try await households.keepQuiet(at: due.subscription.address, until: quiet) }
            let soonest = households.now() + Self.backOff(afterFailures: due.failures + 1)
            try await households.postpone(
                due, until: max(soonest, quiet ?? soonest), failures: due.failures + 1)
        case .unsubscribed:
            // If the device has subscribed anew meanwhile, the notice stays due and goes there.
            try await households.dropSubscription(at: due.subscription.address)
        }
    }
}
