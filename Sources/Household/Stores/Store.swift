import LarderCore
import SQLite

/// A list is no more than an id that needs and stores point to.
package enum ShoppingList {}

/// A shop, which has a route of its own and shows one list.
package struct Store: StoredRow {
    enum State: String, Encodable, Storable { case open, removed }

    package enum Ordering: String, Codable, Storable, Sendable {
        case learned
        /// Only drags move an item, and everyone follows the shared order.
        case manual
    }

    static let type = "store"
    static let table: SQL = "store"
    static let columns: SQL =
        "id, created, name, list, state, trips, merged_into, ordering, latitude, longitude"

    package let id: ID<Store>
    let created: Int
    package var name: String
    package var list: ID<ShoppingList>
    var state = State.open
    /// How many trips its order was learned from.
    package var trips = 0
    /// The namesake that took its place when households merged. Its id still leads there.
    var mergedInto: ID<Store>?
    package var ordering = Ordering.learned
    @Nullable package var location: Location?
}

extension Store {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), created: row.next(), name: row.next(), list: row.next(), state: row.next(),
            trips: row.next(), mergedInto: row.next(), ordering: row.next())
        let (latitude, longitude): (Double?, Double?) = try (row.next(), row.next())
        if let latitude, let longitude { location = Location(latitude: latitude, longitude: longitude) }
    }
}

extension Records {
    /// Oldest first.
    package func openStores() throws -> [Store] {
        try fetchAll(Store.self, where: "state = \(Store.State.open) ORDER BY created, id")
    }

    package func openStore(_ id: ID<Store>) throws -> Store {
        let store = try store(id)
        guard store.state == .open else { throw Problem.unknownStore }
        return store
    }

    /// Open or removed, since a phone may not have heard of a removal yet.
    func store(_ id: ID<Store>) throws -> Store {
        guard var store = try fetch(id) else { throw Problem.unknownStore }
        var passed = [id]
        while let next = store.mergedInto, !passed.contains(next), let successor = try fetch(next) {
            passed.append(next)
            store = successor
        }
        return store
    }
}

extension Transaction {
    func save(_ store: Store) throws {
        try database.execute(
            """
            REPLACE INTO store VALUES (\(household), \(store.id), \(version), \(store.created), \(store.name),
                \(store.list), \(store.state), \(store.trips), \(store.mergedInto), \(store.ordering),
                \(store.location?.latitude), \(store.location?.longitude))
            """)
    }

    /// Saves a new or removed store as open, with a place for every item.
    func open(_ store: Store) throws {
        guard try records.openStores().count < Limit.stores else {
            throw Problem(
                .conflict, code: "too_many_stores",
                cause: "A household can have at most \(Limit.stores) stores.",
                remedy: "Delete a store that you no longer use.")
        }
        var store = store
        (store.state, store.mergedInto) = (.open, nil)
        try save(store)
        try publishRoutes(in: store.id)
    }

    /// The store, brought back if it was removed: what someone typed wins over a removal.
    func revivedStore(_ id: ID<Store>) throws -> Store {
        let store = try records.store(id)
        guard store.state == .removed else { return store }
        try open(store)
        return try records.store(store.id)
    }
}

extension Problem {
    package static let unknownStore = Problem(
        .missing, code: "unknown_store", cause: "This household has no store with that id.",
        remedy: "Choose one of the household's stores; GET /api/v1/stores lists them.")

    static let idTaken = Problem(
        .conflict, code: "id_taken", cause: "Something with that id exists already.",
        remedy: "Add it again with a new id.")
}
