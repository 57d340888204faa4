import LarderCore
import SQLite

/// Where an item comes in a store's walk. Every known item has one in every open store, so that a
/// phone can sort without the server.
struct Place: StoredRow, Equatable {
    enum Basis: String, Encodable, Storable {
        /// It was walked or dragged here.
        case learned
        /// From its shelf.
        case guessed
    }

    fileprivate struct Spot: Equatable {
        let position: Double
        let basis: Basis
    }

    static let type = "place"
    static let table: SQL = "place"
    static let columns: SQL = "id, store, item, position, basis"

    let id: String
    let store: ID<Store>
    let item: ID<KnownItem>
    let position: Double
    let basis: Basis

    init(_ row: inout Row) throws {
        id = try row.next()
        store = try row.next()
        item = try row.next()
        position = try row.next()
        basis = try row.next()
    }

    fileprivate static func isOn(_ route: RouteID) -> SQL {
        // "0" is the character after "/".
        let store = route.store.rawValue
        return
            "id > \(store + "/") AND id < \(store + "0") AND id = store || '/' || item || \(route.ownerSuffix)"
    }

    fileprivate static func id(of item: ID<KnownItem>, on route: RouteID) -> String {
        "\(route.store.rawValue)/\(item.rawValue)\(route.ownerSuffix)"
    }
}

extension Records {
    func place(of item: ID<KnownItem>, on route: RouteID) throws -> Place? {
        try fetchAll(Place.self, where: "id = \(Place.id(of: item, on: route))").first
    }

    /// Nil unless the route is that of a store which is ordered by hand.
    func manualOrder(of route: RouteID) throws -> ManualOrder? {
        guard route.owner == nil, try fetch(route.store)?.ordering == .manual else { return nil }
        return try ManualOrder(fetchAll(Place.self, where: Place.isOn(route)))
    }

    /// For each item that has a place.
    fileprivate func spots(on route: RouteID) throws -> [ID<KnownItem>: Place.Spot] {
        let spots: [(ID<KnownItem>, Place.Spot)] = try database.fetchAll(
            "SELECT item, position, basis FROM place WHERE household = \(household) AND \(Place.isOn(route))"
        ) { try ($0.next(), Place.Spot(position: $0.next(), basis: $0.next())) }
        return Dictionary(spots) { first, _ in first }
    }
}

/// A row that stays as it is keeps its version, so phones are not sent it again.
extension Transaction {
    func publishRoutes(in store: ID<Store>) throws {
        for route in try records.routes(in: store) { try publish(route) }
    }

    /// Writes what phones know of a route: every item's place, and the count of its trips.
    func publish(_ id: RouteID) throws {
        try place(records.fetchAll(KnownItem.self, where: "true"), on: id, from: records.spots(on: id))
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

    /// Gives an item its place on every route.
    func place(_ item: KnownItem) throws {
        for store in try records.openStores() {
            for route in try records.routes(in: store.id) { try place([item], on: route) }
        }
    }

    func setPositions(_ positions: [ID<KnownItem>: Double], on route: RouteID) throws {
        for (item, position) in positions {
            try database.execute(
                """
                UPDATE place SET version = \(version), position = \(position)
                WHERE household = \(household) AND id = \(Place.id(of: item, on: route)) AND position != \(position)
                """)
        }
    }

    /// Most of a route's items stay where they are, which `old` shows at less cost than writing them does.
    private func place(_ items: [KnownItem], on id: RouteID, from old: [ID<KnownItem>: Place.Spot] = [:])
        throws
    {
        let route = try route(id)
        var manual = try records.manualOrder(of: id)
        for var known in items {
            let item = known.item
            let spot = Place.Spot(
                position: manual?.position(of: known.id) ?? route.position(of: item),
                basis: route.knows(item) ? .learned : .guessed)
            if spot != old[known.id] { try save(spot, of: known.id, on: id) }
            // A new release's lexicon may know better.
            if known.category != item.category {
                known.category = item.category
                try save(known)
            }
        }
    }

    private func save(_ spot: Place.Spot, of item: ID<KnownItem>, on route: RouteID) throws {
        try database.execute(
            """
            INSERT INTO place VALUES (\(household), \(Place.id(of: item, on: route)), \(version), \(route.store),
                \(item), \(spot.position), \(spot.basis))
            ON CONFLICT DO UPDATE SET version = excluded.version, position = excluded.position, basis = excluded.basis
                WHERE (position, basis) != (excluded.position, excluded.basis)
            """)
    }
}
