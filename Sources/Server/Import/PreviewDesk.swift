import Foundation
import HTTP
import Household
import LarderCore

/// Where previews take turns, so that they can use up neither the memory nor the threads that the list needs.
final class PreviewDesk: @unchecked Sendable {
    /// One preview under way, from its body's first byte. It gathers that body, and ends when it is let go.
    /// It is used by one thread at a time: first the connection's, and then the task's.
    final class Turn: BodySink, @unchecked Sendable {
        private(set) var body: Data
        private let didEnd: () -> Void

        fileprivate init(body: Data, didEnd: @escaping () -> Void) {
            (self.body, self.didEnd) = (body, didEnd)
        }

        deinit {
            didEnd()
        }

        func add(_ piece: Data) {
            body.append(piece)
        }
    }

    private static let mostForHousehold = 4
    private static let mostInAll = 32

    private let lock = NSLock()
    private var counts: [HouseholdID: Int] = [:]
    private let queue = DispatchQueue(label: "previews", qos: .utility)

    /// The one that the call has had since its body began, or else a new one.
    func turn(for call: Call) throws -> Turn {
        if let turn = call.request.sink as? Turn { return turn }
        let household = call.device.household
        try lock.withLock {
            guard counts[household, default: 0] < Self.mostForHousehold,
                counts.values.reduce(0, +) < Self.mostInAll
            else { throw Problem.tooManyPreviews }
            counts[household, default: 0] += 1
        }
        return Turn(body: call.request.body) { [self] in
            lock.withLock { counts[household] = counts[household].flatMap { $0 > 1 ? $0 - 1 : nil } }
        }
    }

    /// Parses or lays out, one job at a time and off the threads that run tasks.
    func work<T: Sendable>(_ job: @escaping @Sendable () throws -> T) async throws -> T {
        try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Result(catching: job)) }
        }
    }
}
