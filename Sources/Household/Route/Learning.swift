import Foundation
import LarderCore
import SQLite

/// A learner as it was before the lessons from `version` on. A learner cannot take a lesson back, so when
/// a trip gains or loses ticks after it was learned, the lessons since the checkpoint are given again.
private struct Checkpoint {
    /// How many trips may follow a checkpoint before it moves up.
    static let mostTrips = 4
    static let blank = Checkpoint(version: 0, snapshot: RouteLearner().snapshot)

    let version: Int
    let snapshot: Data
}

extension Transaction {
    /// The store's route as it stands.
    func route(of store: ID<Store>) throws -> Route {
        if let route = routes[store] { return route }
        let route =
            try stored("route", of: store).map { try Route(snapshot: $0) ?? relearn(store, from: .blank) }
            ?? Route()
        routes[store] = route
        return route
    }

    /// Takes in a trip that has ended, for the first time or afresh.
    func learn(_ trip: Trip) throws {
        let lesson = try records.lesson(from: trip.id)
        let learned = lesson == nil ? nil : trip.learned ?? version
        try database.execute(
            "UPDATE trip SET learned = \(learned) WHERE household = \(household) AND id = \(trip.id)")
        if let before = trip.learned {
            let checkpoint = try checkpoint(of: trip.store)
            try relearn(trip.store, from: checkpoint.version <= before ? checkpoint : .blank)
        } else if let lesson {
            try learn(lesson, in: trip.store)
        }
        guard (learned == nil) != (trip.learned == nil) else { return }
        var store = try records.store(trip.store)
        store.trips += learned == nil ? -1 : 1
        try save(store)
    }

    /// The lesson must be stored already, since the learner may have to be rebuilt from what is stored.
    func learn(_ lesson: Lesson, in store: ID<Store>) throws {
        guard let snapshot = try stored("learner", of: store), var learner = RouteLearner(snapshot: snapshot)
        else {
            try relearn(store, from: .blank)
            return
        }
        var checkpoint = try checkpoint(of: store)
        // Only the first trip of a change can move it, since the others share that change's version.
        if case .trip = lesson, try tripsLearned(in: store, from: checkpoint.version) > Checkpoint.mostTrips,
            try tripsLearned(in: store, from: version) == 1
        {
            checkpoint = Checkpoint(version: version, snapshot: snapshot)
        }
        lesson.teach(&learner)
        try keep(learner, and: checkpoint, for: store)
    }

    @discardableResult
    private func relearn(_ store: ID<Store>, from checkpoint: Checkpoint) throws -> Route {
        let restored = RouteLearner(snapshot: checkpoint.snapshot)
        let checkpoint = restored == nil ? .blank : checkpoint
        var learner = restored ?? RouteLearner()
        for lesson in try records.recentLessons(in: store, from: checkpoint.version) {
            lesson.teach(&learner)
        }
        return try keep(learner, and: checkpoint, for: store)
    }

    @discardableResult
    private func keep(_ learner: RouteLearner, and checkpoint: Checkpoint, for store: ID<Store>) throws
        -> Route
    {
        let route = learner.route
        try database.execute(
            """
            REPLACE INTO route VALUES (\(household), \(store), \(route.snapshot), \(checkpoint.version),
                \(checkpoint.snapshot), \(learner.snapshot))
            """)
        routes[store] = route
        try placeAllItems(in: store)
        return route
    }

    private func stored(_ snapshot: SQL, of store: ID<Store>) throws -> Data? {
        try database.fetchOne(
            Data.self, "SELECT \(snapshot) FROM route WHERE household = \(household) AND id = \(store)")
    }

    private func checkpoint(of store: ID<Store>) throws -> Checkpoint {
        try database.fetchOne(
            "SELECT checkpoint_version, checkpoint FROM route WHERE household = \(household) AND id = \(store)"
        ) {
            try Checkpoint(version: $0.next(), snapshot: $0.next())
        } ?? .blank
    }

    private func tripsLearned(in store: ID<Store>, from version: Int) throws -> Int {
        try database.fetchOne(
            Int.self,
            "SELECT count(*) FROM trip WHERE household = \(household) AND store = \(store) AND learned >= \(version)"
        ) ?? 0
    }
}
