import Foundation
import LarderCore
import SQLite

/// What a line cost in a store. The newest for an item is what the list estimates by.
struct Price: StoredRow {
    enum State: String, Encodable, Storable { case set, cleared }

    static let type = "price"
    static let table: SQL = "price"
    static let columns: SQL = "id, created, store, need, item, minor, currency, amount, at, state"

    let id: String
    let created: Int
    let store: ID<Store>
    /// The oldest of the line's needs.
    let need: ID<Need>
    let item: ID<KnownItem>
    let minor: Int
    let currency: Currency
    let amount: String?
    let at: Date
    let state: State

    var quote: Quote { Quote(minor, for: amount) }

    private enum CodingKeys: CodingKey {
        case id, created, store, need, item, minor, currency, amount, extent, unitPrice, at, state
    }

    func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(created, forKey: .created)
        try fields.encode(store, forKey: .store)
        try fields.encode(need, forKey: .need)
        try fields.encode(item, forKey: .item)
        try fields.encode(minor, forKey: .minor)
        try fields.encode(currency, forKey: .currency)
        try fields.encode(amount, forKey: .amount)
        try fields.encode(Extent(amount), forKey: .extent)
        try fields.encode(quote.unitPrice, forKey: .unitPrice)
        try fields.encode(at.milliseconds, forKey: .at)
        try fields.encode(state, forKey: .state)
    }
}

extension Price {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), created: row.next(), store: row.next(), need: row.next(), item: row.next(),
            minor: row.next(), currency: row.next(), amount: row.next(), at: row.next(), state: row.next())
    }
}

extension Records {
    /// What the needs of one line cost: by their own prices, or else by the item's newest before `version`.
    func cost(of needs: [Need], in store: ID<Store>, currency: Currency?, before version: Int = .max) throws
        -> Int?
    {
        guard let currency, let item = needs.first?.item else { return nil }
        func quote(by index: SQL, where condition: SQL) throws -> Quote? {
            try database.fetchOne(
                """
                SELECT minor, amount FROM price INDEXED BY \(index)
                WHERE household = \(household) AND item = \(item) AND store = \(store) AND currency = \(currency)
                    AND state = \(Price.State.set) AND \(condition)
                ORDER BY created DESC, id DESC LIMIT 1
                """
            ) { try Quote($0.next(), for: $0.next(String?.self)) }
        }
        let own = try needs.map { try quote(by: "price_by_need", where: "need = \($0.id)") }
        let quotes = own.compactMap(\.self)
        guard quotes.count > 1 else {
            return try (quotes.first ?? quote(by: "price_by_item", where: "created < \(version)"))?.cost(
                of: Line.total(of: needs.map(\.amount)))
        }
        // A part without a price goes by that of the part before, which may have been for them both.
        var nearest = quotes[0]
        return zip(needs, own).reduce(0) { sum, part in
            nearest = part.1 ?? nearest
            return part.1 == nil && part.0.amount == nil ? sum : sum + nearest.cost(of: part.0.amount)
        }
    }
}

extension Transaction {
    func save(_ price: Price) throws {
        try database.execute(
            """
            REPLACE INTO price VALUES (\(household), \(price.id), \(version), \(price.created), \(price.store),
                \(price.need), \(price.item), \(price.minor), \(price.currency), \(price.amount), \(price.at),
                \(price.state))
            """)
    }

    /// Takes a need's prices along to the item that it has now.
    func movePrices(of need: Need, from old: ID<KnownItem>) throws {
        try database.execute(
            """
            UPDATE price INDEXED BY price_by_need SET version = \(version), item = \(need.item)
            WHERE household = \(household) AND item = \(old) AND need = \(need.id)
            """)
    }
}
