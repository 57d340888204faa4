import Crypto
import LarderCore
import SQLite

/// How the household wants an item or a category stocked.
package struct StockRule: StoredRow, Equatable {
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

    fileprivate static let categoryPrefix = "category/"

    package static func id(of category: Category) -> String { categoryPrefix + category.rawValue }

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
    /// Those in force. A merged item keeps its own only in case it is split off again.
    package func stockRules() throws -> [StockRule] {
        try fetchAll(StockRule.self, where: "coalesce(tracked, place, minimum) IS NOT NULL ORDER BY id")
            .filter { try item(of: $0)?.state != .merged }
    }

    /// Its item's or its category's.
    package func name(of rule: StockRule) throws -> String {
        try item(of: rule)?.name ?? String(rule.id.trimmingPrefix(StockRule.categoryPrefix))
    }

    private func item(of rule: StockRule) throws -> KnownItem? {
        try ID<KnownItem>(rawValue: rule.id).flatMap(fetch)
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
            let packs = batch.quantity?.packs(in: batch.left) ?? batch.left
            guard let count = converted ?? (minimum.hasUnit ? nil : packs) else { return false }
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

    /// Fills the gaps in an item's rule from that of one which was merged into it.
    func inheritStockRule(of merged: ID<KnownItem>, by item: ID<KnownItem>) throws {
        let (old, own) = try (records.stockRule(merged.rawValue), records.stockRule(item.rawValue))
        let rule = StockRule(
            id: own.id, tracked: own.tracked ?? old.tracked, place: own.place ?? old.place,
            minimum: own.minimum ?? old.minimum)
        if rule != own { try save(rule) }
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
    package var id: String
    let tracked: Bool??
    let place: StoragePlace??
    let minimum: String??

    /// Whether it sets something that only an item can have.
    package var isForItem: Bool { (place ?? nil) != nil || (minimum ?? nil) != nil }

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

    init(id: String, tracked: Bool?? = nil, minimum: String?? = nil) {
        (self.id, self.tracked, place, self.minimum) = (id, tracked, nil, minimum)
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
