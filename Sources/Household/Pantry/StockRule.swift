import Crypto
import LarderCore
import SQLite

/// How the household wants an item or a category stocked.
package struct StockRule: StoredRow {
    static let type = "stockRule"
    static let table: SQL = "stock_rule"
    static let columns: SQL = "id, tracked, place, minimum"

    /// The item's, or `category/NAME`.
    package let id: String
    /// An item without a say of its own follows its category.
    package var tracked: Bool?
    package var place: StoragePlace?
    /// An amount in its usual spelling.
    package var minimum: String?

    static func id(of category: Category) -> String { "category/\(category.rawValue)" }

    private enum CodingKeys: CodingKey { case id, tracked, place, minimum }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(tracked, forKey: .tracked)
        try fields.encode(place, forKey: .place)
        try fields.encode(StockQuantity(minimum), forKey: .minimum)
    }
}

extension StockRule {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), tracked: row.next(Int?.self).map { $0 != 0 }, place: row.next(),
            minimum: row.next()
        )
    }
}

extension Records {
    package func stockRules() throws -> [StockRule] {
        try fetchAll(StockRule.self, where: "coalesce(tracked, place, minimum) IS NOT NULL ORDER BY id")
    }

    package func stockRule(_ id: String) throws -> StockRule {
        try fetchAll(StockRule.self, where: "id = \(id)").first ?? StockRule(id: id)
    }

    func isTracked(_ item: KnownItem) throws -> Bool {
        try stockRule(item.id.rawValue).tracked ?? stockRule(StockRule.id(of: item.category)).tracked ?? true
    }

    /// False if it holds something that cannot be compared with its minimum. A plain minimum counts packs
    /// and things of no known size too.
    func isBelowMinimum(_ item: ID<KnownItem>) throws -> Bool {
        guard let minimum = try StockQuantity(stockRule(item.rawValue).minimum) else { return false }
        var total = Count.zero
        for batch in try stockedBatches(of: item) where batch.left > .zero {
            let converted = batch.quantity?.with(count: batch.left).count(in: minimum)
            guard let count = converted ?? (minimum.hasUnit ? nil : batch.left) else { return false }
            total = total + count
        }
        return total < minimum.count
    }

    /// Where the item was last asked for, or else the first store.
    fileprivate func usualStore(for item: ID<KnownItem>) throws -> Store? {
        let list = try database.fetchOne(
            ID<ShoppingList>.self,
            "SELECT list FROM need WHERE household = \(household) AND item = \(item) ORDER BY created DESC LIMIT 1"
        )
        let stores = try openStores()
        return stores.first { $0.list == list } ?? stores.first
    }
}

extension Transaction {
    func save(_ rule: StockRule) throws {
        try database.execute(
            """
            REPLACE INTO stock_rule VALUES (\(household), \(rule.id), \(version),
                \(rule.tracked.map { $0 ? 1 : 0 }), \(rule.place), \(rule.minimum))
            """)
    }

    /// A full list is left alone, since that is no reason to refuse a use.
    func listIfBelowMinimum(_ id: ID<KnownItem>) throws {
        guard try records.isBelowMinimum(id), let store = try records.usualStore(for: id) else { return }
        let listed = try records.openStores().flatMap {
            try records.openNeeds(for: Need.Key(list: $0.list, item: id))
        }
        guard !listed.contains(where: { $0.state == .needed }),
            try records.countOpenNeeds(on: store.list) < Limit.openNeeds
        else { return }
        let name = try records.item(id).name
        // Derived, so that a resend after a restore makes the same need.
        let need = ID<Need>(bytes: Crypto.sha256("\(entry.id.rawValue)/\(id.rawValue)"))
        try save(
            Need(
                id: need, created: version, list: store.list, item: id, text: name, name: name,
                state: .needed,
                stamp: entry.id))
    }
}

package struct SetStockRule: Change {
    package static let kind = "setStockRule"
    let id: String
    let tracked: Bool??
    let place: StoragePlace??
    let minimum: String??

    private enum CodingKeys: CodingKey { case id, tracked, place, minimum }

    /// A field that is left out stays, and a null one is cleared.
    package init(id: String, fields decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        func given<Value: Decodable>(_ key: CodingKeys) throws -> Value?? {
            fields.contains(key) ? .some(try fields.decode(Value?.self, forKey: key)) : nil
        }
        self.id = id
        (tracked, place, minimum) = try (given(.tracked), given(.place), given(.minimum))
    }

    package init(from decoder: any Decoder) throws {
        let id = try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .id)
        try self.init(id: id, fields: decoder)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let isCategory = Category.allCases.contains { StockRule.id(of: $0) == id }
        guard let item = isCategory ? .some(nil) : ID<KnownItem>(rawValue: id).map(Optional.some) else {
            throw Problem.unknownItem
        }
        let survivor = try item.map { try transaction.records.survivor(of: $0).id }
        var rule = try transaction.records.stockRule(survivor?.rawValue ?? id)
        if let tracked { rule.tracked = tracked }
        if let place, !isCategory { rule.place = place }
        if let minimum, !isCategory { rule.minimum = try Limit.stockAmount(minimum)?.description }
        try transaction.save(rule)
        if let survivor, minimum != nil { try transaction.listIfBelowMinimum(survivor) }
        return .applied
    }
}
