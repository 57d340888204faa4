import LarderCore
import SQLite

/// Where an item comes in a store's walk. Every known item has one in every open store, so that a
/// phone can sort without the server.
struct Place: StoredRow {
    static let type = "place"
    static let table: SQL = "place"
    static let columns: SQL = "id, store, item, position"

    let id: String
    let store: ID<Store>
    let item: ID<KnownItem>
    let position: Double

    init(_ row: inout Row) throws {
        id = try row.next()
        store = try row.next()
        item = try row.next()
        position = try row.next()
    }

    fileprivate static func id(of item: ID<KnownItem>, on route: RouteID) -> String {
        "\(route.store.rawValue)/\(item.rawValue)\(route.ownerSuffix)"
    }
}

extension Records {
    func place(of item: ID<KnownItem>, on route: RouteID) throws -> Place? {
        try fetchAll(Place.self, where: "id = \(Place.id(of: item, on: route))").first
    }
}

/// A row that stays as it is keeps its version, so phones are not sent it again.
extension Transaction {
    func publishRoutes(in store: ID<Store>) throws {
        for route in try records.routes(in: store) { try publish(route) }
    }

    /// Writes what phones know of a route: every item's place, and the count of its trips.
    func publish(_ id: RouteID) throws {
        let route = try route(id)
        for item in try records.fetchAll(KnownItem.self, where: "true") {
            try setPlace(of: item.id, on: id, to: route.position(of: Item(named: item.name)))
        }
        let trips = try records.countTrips(of: id)
        try database.execute(
            id.owner == nil
                ? """
                UPDATE store SET version = \(version), trips = \(trips)
                WHERE household = \(household) AND id = \(id.store) AND trips != \(trips)
                """
                : """
                INSERT INTO own_route VALUES (\(household), \(id.text), \(version), \(trips))
                ON CONFLICT DO UPDATE SET version = excluded.version, trips = excluded.trips WHERE trips != excluded.trips
                """)
    }

    func setPlace(of item: ID<KnownItem>, on route: RouteID, to position: Double) throws {
        try database.execute(
            """
            INSERT INTO place VALUES (\(household), \(Place.id(of: item, on: route)), \(version), \(route.store), \(item), \(position))
            ON CONFLICT DO UPDATE SET version = excluded.version, position = excluded.position
                WHERE position != excluded.position
            """)
    }
}
