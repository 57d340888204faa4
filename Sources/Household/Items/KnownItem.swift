import Crypto
import LarderCore
import SQLite

extension Category: Storable {}

/// A thing that the household has asked for at some time.
package struct KnownItem: StoredRow {
    enum State: String, Encodable, Storable {
        case known
        /// No need is left that names it, as when a typo was corrected.
        case unused
        /// Its names now lead to another item.
        case merged
    }

    static let type = "item"
    static let table: SQL = "item"
    static let columns: SQL = "id, name, category, correction, state, merged_into"

    let id: ID<KnownItem>
    /// As it was first written, unless that spelling was edited.
    var name: String
    /// What phones were last told: the correction, or else the lexicon's word.
    var category: Category
    /// The category that the household chose for it.
    var correction: Category?
    var state = State.known
    var mergedInto: ID<KnownItem>?

    /// As routes know it.
    var item: Item { Item(named: name, correctedTo: correction) }

    private enum CodingKeys: CodingKey { case id, name, category, spellings, state, mergedInto, shelfLife }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(name, forKey: .name)
        try fields.encode(category, forKey: .category)
        try fields.encode(Plural.spellings(of: name), forKey: .spellings)
        try fields.encode(state, forKey: .state)
        try fields.encode(mergedInto, forKey: .mergedInto)
        try fields.encode(shelfLife, forKey: .shelfLife)
    }
}

extension KnownItem {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), name: row.next(), category: row.next(), correction: row.next(), state: row.next(),
            mergedInto: row.next())
    }

    init(named name: String) {
        self.init(id: Self.id(of: name), name: name, category: Item(named: name).category)
    }

    /// The id is made from the first name, so that two households' milk is one item when they merge.
    static func id(of name: String) -> ID<KnownItem> {
        ID(bytes: Crypto.sha256(Folding.key(name)))
    }
}

extension Records {
    func item(_ id: ID<KnownItem>) throws -> KnownItem {
        guard let item = try fetch(id) else { throw Problem.unknownItem }
        return item
    }

    /// The item itself, then each that it was merged into. The last one stands for them all.
    func lineage(of id: ID<KnownItem>) throws -> [KnownItem] {
        var lineage: [KnownItem] = []
        var next: ID<KnownItem>? = id
        while let id = next, !lineage.contains(where: { $0.id == id }), let item = try fetch(id) {
            lineage.append(item)
            next = item.mergedInto
        }
        return lineage
    }

    /// The folded names of the items that were merged into others.
    func mergedNames() throws -> Set<String> {
        let names = try database.fetchAll(
            String.self,
            "SELECT name FROM item INDEXED BY item_merged WHERE household = \(household) AND state = 'merged'"
        )
        return Set(names.map(Folding.key))
    }

    package func knowsItem(named name: String) throws -> Bool {
        try lineage(ofName: name).last?.state == .known
    }

    /// Empty if the household has never used the name.
    func lineage(ofName name: String) throws -> [KnownItem] {
        try database.fetchOne(
            ID<KnownItem>.self,
            "SELECT item FROM alias WHERE household = \(household) AND id = \(Folding.key(name))"
        ).map(lineage(of:)) ?? []
    }
}

extension Transaction {
    /// The item that a name stands for. A new one is given its place in every store.
    func item(named name: String) throws -> ID<KnownItem> {
        if var known = try records.lineage(ofName: name).last {
            if known.state == .unused {
                known.state = .known
                try save(known)
            }
            return known.id
        }
        let new = KnownItem(named: name)
        try database.execute("REPLACE INTO alias VALUES (\(household), \(Folding.key(name)), \(new.id))")
        try save(new)
        try place(new)
        return new.id
    }

    /// The item for a name that was edited. Another spelling corrects the old item's own, and a new item
    /// takes the old one's place wherever the order is by hand.
    func item(named name: String, renaming old: ID<KnownItem>) throws -> ID<KnownItem> {
        let lineage = try records.lineage(ofName: name)
        if var same = lineage.first, same.id == old, Folding.key(same.name) == Folding.key(name) {
            same.name = LarderCore.Entry(asTyped: name).title
            try save(same)
        }
        let id = try item(named: name)
        for store in try records.openStores() where lineage.isEmpty && store.ordering == .manual {
            let route = RouteID(store: store.id)
            if let place = try records.place(of: old, on: route) {
                try setPositions([id: place.position], on: route)
            }
        }
        return id
    }

    func save(_ item: KnownItem) throws {
        try database.execute(
            """
            REPLACE INTO item VALUES (\(household), \(item.id), \(version), \(item.name), \(item.category),
                \(item.correction), \(item.state), \(item.mergedInto))
            """)
    }

    /// Keeps an item out of autocomplete once no need names it.
    func retireIfUnused(_ id: ID<KnownItem>) throws {
        try database.execute(
            """
            UPDATE item SET version = \(version), state = \(KnownItem.State.unused)
            WHERE household = \(household) AND id = \(id) AND state = \(KnownItem.State.known)
                AND NOT EXISTS (SELECT 1 FROM need WHERE household = \(household) AND item = \(id))
                AND NOT EXISTS (SELECT 1 FROM batch INDEXED BY batch_stocked
                    WHERE household = \(household) AND item = \(id) AND \(Batch.isStocked))
            """)
    }
}

extension Problem {
    package static let unknownItem = Problem(
        .missing, code: "unknown_item", cause: "This household has no item with that id.",
        remedy: "Add it to a list first.")
}
