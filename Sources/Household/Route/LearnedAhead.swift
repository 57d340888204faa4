import Foundation
import LarderCore

/// A learner's route, and what is stored of the two.
struct Learned: Sendable {
    let route: Route
    let routeSnapshot: Data
    let snapshot: Data

    init(_ learner: RouteLearner) {
        (route, routeSnapshot, snapshot) = (learner.route, learner.route.snapshot, learner.snapshot)
    }

    /// Nil if the learner's snapshot is damaged or from another version.
    init?(_ lesson: Lesson, after snapshot: Data) {
        guard var learner = RouteLearner(snapshot: snapshot) else { return nil }
        lesson.teach(&learner)
        self.init(learner)
    }
}

/// A trip that was learned before the write that ends it, since every household waits for the writer.
/// It is used only for the very lesson and learner that it came from, so it cannot be stale.
package struct LearnedAhead: Sendable {
    fileprivate let lesson: Lesson
    fileprivate let before: Data
    fileprivate let after: Learned

    func result(of lesson: Lesson, after snapshot: Data) -> Learned? {
        lesson == self.lesson && snapshot == before ? after : nil
    }
}

extension Households {
    /// One trip at a time, and not on the threads that run tasks, which two at once would fill.
    private static let learning = DispatchQueue(label: "learning", qos: .utility)

    /// Nil unless finishing would teach the route a new trip. Any failure is left for the write to meet.
    package func learnAhead(tripOf device: Device, in store: ID<Store>?) async -> LearnedAhead? {
        guard let store else { return nil }
        return try? await Self.learning.result { [self] in
            try read(as: device) { try $0.learnAhead(tripOf: device, in: store) }
        }
    }
}

extension Records {
    fileprivate func learnAhead(tripOf device: Device, in store: ID<Store>) throws -> LearnedAhead? {
        guard let trip = try lastTrip(of: device.id, in: store), trip.state == .open, trip.learned == nil,
            let lesson = try lesson(from: trip.id),
            let before = try stored("learner", of: route(in: store, for: trip.member))
        else { return nil }
        return Learned(lesson, after: before).map { LearnedAhead(lesson: lesson, before: before, after: $0) }
    }
}
