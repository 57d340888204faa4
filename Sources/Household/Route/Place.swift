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

    fileprivate static func id(of item: ID<KnownItem>, in store: ID<Store>) -> String {
        "\(store.rawValue)/\(item.rawValue)"
    }
}

extension Records {
    func place(of item: ID<KnownItem>, in store: ID<Store>) throws -> Place? {
        try fetchAll(Place.self, where: "id = \(Place.id(of: item, in: store))").first
    }
}

extension Transaction {
    func placeAllItems(in store: ID<Store>) throws {
        let route = try route(of: store)
        for item in try records.fetchAll(KnownItem.self, where: "true") {
            try setPlace(of: item.id, in: store, to: route.position(of: Item(named: item.name)))
        }
    }

    /// A place that stays where it is keeps its version, so phones are not sent it again.
    func setPlace(of item: ID<KnownItem>, in store: ID<Store>, to position: Double) throws {
        try database.execute(
            """
            INSERT INTO place VALUES (\(household), \(Place.id(of: item, in: store)), \(version), \(store), \(item), \(position))
            ON CONFLICT DO UPDATE SET version = excluded.version, position = excluded.position
                WHERE position != excluded.position
            """)
    }
}
