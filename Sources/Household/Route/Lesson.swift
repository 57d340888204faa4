import Foundation
import LarderCore
import SQLite

/// Something that a route is learned from.
enum Lesson: Equatable, Sendable {
    case trip([Check])
    case drag(Item, after: Item?, before: Item?)

    func teach(_ learner: inout RouteLearner) {
        switch self {
        case .trip(let checks): learner.learn(trip: checks)
        case .drag(let item, let after, let before): learner.learn(drag: item, after: after, before: before)
        }
    }
}

extension Records {
    /// A rebuild holds up other writes, and older lessons than these have next to no weight left.
    private static let tripsInRebuild = 100
    private static let dragsInRebuild = 500

    /// Nil if the trip had fewer than two items, and so shows no order.
    func lesson(from trip: ID<Trip>) throws -> Lesson? {
        let ticks: [(item: ID<KnownItem>, at: Date)] = try database.fetchAll(
            """
            SELECT need.item, tick.at FROM \(Self.purchases)
            WHERE trip.household = \(household) AND trip.id = \(trip)
            ORDER BY iif(ordered_by = \(Trip.Order.clock), tick.at, 0), tick.created
            """
        ) { try ($0.next(), $0.next()) }
        var seen: Set<ID<KnownItem>> = []
        let checks = try ticks.filter { seen.insert($0.item).inserted }.map {
            Check(try item($0.item).item, at: $0.at)
        }
        return checks.count < 2 ? nil : .trip(checks)
    }

    func lesson(from drag: Drag) throws -> Lesson? {
        func item(_ id: ID<KnownItem>?) throws -> Item? {
            try id.flatMap { try lineage(of: $0).last?.item }
        }
        return try item(drag.item).map { try .drag($0, after: item(drag.after), before: item(drag.before)) }
    }

    /// A route's recent lessons from a version on, in the order in which they were first learned.
    /// `reach` times as many are taken as for a usual rebuild.
    func recentLessons(of route: RouteID, from version: Int, reach: Int = 1) throws -> [Lesson] {
        let trips: [(version: Int, id: ID<Trip>)] = try database.fetchAll(
            """
            SELECT learned, id FROM trip WHERE \(teaches(route, datedBy: "learned")) AND learned >= \(version)
            ORDER BY created DESC LIMIT \(Self.tripsInRebuild * reach)
            """
        ) { try ($0.next(), $0.next()) }
        let drags: [(version: Int, drag: Drag)] = try database.fetchAll(
            """
            SELECT created, item, after_item, before_item FROM drag
            WHERE \(teaches(route, datedBy: "created")) AND created >= \(version)
            ORDER BY created DESC LIMIT \(Self.dragsInRebuild * reach)
            """
        ) { try ($0.next(), Drag(item: $0.next(), after: $0.next(), before: $0.next())) }
        let lessons =
            try trips.reversed().map { (version: $0.version, lesson: try lesson(from: $0.id)) }
            + drags.reversed().map { (version: $0.version, lesson: try lesson(from: $0.drag)) }
        return lessons.sorted { $0.version < $1.version }.compactMap(\.lesson)
    }
}
