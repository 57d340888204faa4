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

extension Records {
    func stored(_ snapshot: SQL, of id: RouteID) throws -> Data? {
        try database.fetchOne(
            Data.self, "SELECT \(snapshot) FROM route WHERE household = \(household) AND id = \(id.text)")
    }
}

extension Transaction {
    /// The route as it stands.
    func route(_ id: RouteID) throws -> Route {
        let route =
            try routes[id]
            ?? records.stored("route", of: id).flatMap { DecodedRoutes.route(id, of: household, in: $0) }
            ?? relearn(id, from: .blank)
        routes[id] = route
        return route
    }

    /// Takes in a trip that has ended, for the first time or afresh.
    func learn(_ trip: Trip) throws {
        let lesson = try records.lesson(from: trip.id)
        let learned = lesson == nil ? nil : trip.learned ?? version
        let id =
            trip.learned == nil
            ? try records.route(in: trip.store, for: trip.member)
            : RouteID(store: trip.store, owner: trip.owner)
        try database.execute(
            "UPDATE trip SET learned = \(learned), owner = \(id.owner) WHERE household = \(household) AND id = \(trip.id)"
        )
        if let before = trip.learned {
            let checkpoint = try checkpoint(of: id)
            try relearn(id, from: checkpoint.version <= before ? checkpoint : .blank)
        } else if let lesson {
            try learn(lesson, on: id)
        }
    }

    /// The lesson must be stored already, since the learner may have to be rebuilt from what is stored.
    func learn(_ lesson: Lesson, on id: RouteID) throws {
        guard let snapshot = try records.stored("learner", of: id),
            let learned = learnedAhead?.result(of: lesson, after: snapshot)
                ?? Learned(lesson, after: snapshot)
        else {
            try relearn(id, from: .blank)
            return
        }
        var checkpoint = try checkpoint(of: id)
        // Only the first trip of a change can move it, since the others share that change's version.
        if case .trip = lesson,
            try records.countTrips(of: id, from: checkpoint.version) > Checkpoint.mostTrips,
            try records.countTrips(of: id, from: version) == 1
        {
            checkpoint = Checkpoint(version: version, snapshot: snapshot)
        }
        try keep(learned, and: checkpoint, for: id)
    }

    /// Drops what was worked out for a route, so that it is rebuilt from its lessons when next needed.
    func forget(_ id: RouteID) throws {
        routes[id] = nil
        try database.execute("DELETE FROM route WHERE household = \(household) AND id = \(id.text)")
    }

    /// Learns a store's routes again, after their lessons have changed.
    func relearnRoutes(in store: ID<Store>, reach: Int = 1) throws {
        for route in try records.routes(in: store) { try relearn(route, from: .blank, reach: reach) }
    }

    @discardableResult
    private func relearn(_ id: RouteID, from checkpoint: Checkpoint, reach: Int = 1) throws -> Route {
        let restored = RouteLearner(snapshot: checkpoint.snapshot)
        let checkpoint = restored == nil ? .blank : checkpoint
        var learner = restored ?? RouteLearner()
        for lesson in try records.recentLessons(of: id, from: checkpoint.version, reach: reach) {
            lesson.teach(&learner)
        }
        return try keep(Learned(learner), and: checkpoint, for: id)
    }

    @discardableResult
    private func keep(_ learned: Learned, and checkpoint: Checkpoint, for id: RouteID) throws -> Route {
        let (route, snapshot) = (learned.route, learned.routeSnapshot)
        DecodedRoutes.keep(route, as: id, of: household, from: snapshot)
        try database.execute(
            """
            REPLACE INTO route VALUES (\(household), \(id.text), \(snapshot), \(checkpoint.version),
                \(checkpoint.snapshot), \(learned.snapshot))
            """)
        routes[id] = route
        try publish(id)
        return route
    }

    private func checkpoint(of id: RouteID) throws -> Checkpoint {
        try database.fetchOne(
            "SELECT checkpoint_version, checkpoint FROM route WHERE household = \(household) AND id = \(id.text)"
        ) {
            try Checkpoint(version: $0.next(), snapshot: $0.next())
        } ?? .blank
    }
}
