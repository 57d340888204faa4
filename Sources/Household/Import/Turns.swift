import Foundation

/// A lock that threads get in the order in which they asked.
final class Turns: @unchecked Sendable {
    private let condition = NSCondition()
    private var issued = 0
    private var served = 0

    func take() {
        condition.withLock {
            let ticket = issued
            issued += 1
            while served != ticket { condition.wait() }
        }
    }

    func pass() {
        condition.withLock {
            served += 1
            condition.broadcast()
        }
    }
}
