import Foundation
import LarderCore
import SQLite

extension Transaction {
    /// The store's route as it stands.
    func route(of store: ID<Store>) throws -> Route {
        if let route = routes[store] { return route }
        let snapshot = try database.fetchOne(
            Data.self, "SELECT route FROM route WHERE household = \(household) AND id = \(store)")
        let route = try snapshot.map { try Route(snapshot: $0) ?? relearn(store) } ?? Route()
        routes[store] = route
        return route
    }

    /// Takes in a trip that has ended. One that has been learned before has since gained or lost ticks,
    /// and a learner cannot take a lesson back, so the route is built again.
    func learn(_ trip: Trip) throws {
        let lesson = try records.lesson(from: trip.id)
        let learned = lesson == nil ? nil : trip.learned ?? version
        try database.execute(
            "UPDATE trip SET learned = \(learned) WHERE household = \(household) AND id = \(trip.id)")
        if trip.learned != nil {
            try relearn(trip.store)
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
        let snapshot = try database.fetchOne(
            Data.self, "SELECT learner FROM route WHERE household = \(household) AND id = \(store)")
        if var learner = snapshot.flatMap(RouteLearner.init(snapshot:)) {
            lesson.teach(&learner)
            try keep(learner, for: store)
        } else {
            try relearn(store)
        }
    }

    @discardableResult
    private func relearn(_ store: ID<Store>) throws -> Route {
        var learner = RouteLearner()
        for lesson in try records.recentLessons(in: store) { lesson.teach(&learner) }
        return try keep(learner, for: store)
    }

    @discardableResult
    private func keep(_ learner: RouteLearner, for store: ID<Store>) throws -> Route {
        let route = learner.route
        try database.execute(
            "REPLACE INTO route VALUES (\(household), \(store), \(route.snapshot), \(learner.snapshot))")
        routes[store] = route
        try placeAllItems(in: store)
        return route
    }
}
