import LarderCore
import SQLite

/// One request for an item.
package struct Need: StoredRow {
    enum State: String, Codable, Storable {
        case needed, checked
        /// Bought, and off the list.
        case cleared
        case removed

        var isBought: Bool {
            switch self {
            case .checked, .cleared: true
            case .needed, .removed: false
            }
        }

        /// Whether the list shows it.
        var isOpen: Bool {
            switch self {
            case .needed, .checked: true
            case .cleared, .removed: false
            }
        }
    }

    /// An item on a list.
    struct Key: Hashable {
        let list: ID<ShoppingList>
        let item: ID<KnownItem>
    }

    static let type = "need"
    static let table: SQL = "need"
    static let columns: SQL =
        "id, created, list, item, text, name, amount, note, author, state, stamp, recipe, recipe_title, meal"
    /// Word for word the condition of the index `need_open`, or SQLite would not use that.
    static let isOpen: SQL = "state IN ('needed', 'checked')"
    /// Without statistics, SQLite would rather walk all that the household ever bought.
    static let openOnes: SQL = "need INDEXED BY need_open"

    package var id: ID<Need>
    var created: Int
    var list: ID<ShoppingList>
    var item: ID<KnownItem>
    /// As it was typed.
    var text: String
    var name: String
    /// An exact amount in its usual spelling, or whatever someone typed as one.
    var amount: String?
    var note: String?
    var author: ID<Member>?
    var state: State
    /// The last change that asked for it. A tick or a removal that has not seen that change yields.
    var stamp: ChangeID
    /// What it is an ingredient of, and what that was called then.
    var recipe: ID<StoredRecipe>?
    var recipeTitle: String?
    /// The planned meal that it is for.
    var meal: ID<Meal>?

    var key: Key { Key(list: list, item: item) }

    private enum CodingKeys: CodingKey {
        case id, created, list, item, text, name, amount, extent, quantity, note, author, state, stamp,
            recipe,
            recipeTitle, meal
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(created, forKey: .created)
        try fields.encode(list, forKey: .list)
        try fields.encode(item, forKey: .item)
        try fields.encode(text, forKey: .text)
        try fields.encode(name, forKey: .name)
        try fields.encode(amount, forKey: .amount)
        try fields.encode(Extent(amount), forKey: .extent)
        try fields.encode(StockQuantity(amount), forKey: .quantity)
        try fields.encode(note, forKey: .note)
        try fields.encode(author, forKey: .author)
        try fields.encode(state, forKey: .state)
        try fields.encode(stamp, forKey: .stamp)
        try fields.encodeIfPresent(recipe, forKey: .recipe)
        try fields.encodeIfPresent(recipeTitle, forKey: .recipeTitle)
        try fields.encodeIfPresent(meal, forKey: .meal)
    }
}

extension Need {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), created: row.next(), list: row.next(), item: row.next(), text: row.next(),
            name: row.next(), amount: row.next(), note: row.next(), author: row.next(), state: row.next(),
            stamp: row.next(), recipe: row.next(), recipeTitle: row.next(), meal: row.next())
    }
}

extension Records {
    func need(_ id: ID<Need>) throws -> Need {
        guard let need = try fetch(id) else { throw Problem.unknownLine }
        return need
    }

    /// Oldest first.
    func openNeeds(on list: ID<ShoppingList>) throws -> [Need] {
        try openNeeds(where: "list = \(list)")
    }

    func openNeeds(for key: Need.Key) throws -> [Need] {
        try openNeeds(where: "list = \(key.list) AND item = \(key.item)")
    }

    func openNeeds(on list: ID<ShoppingList>, typedAs text: String) throws -> [ID<Need>] {
        try openNeeds(where: "list = \(list) AND text = \(text) COLLATE NOCASE").map(\.id)
    }

    func countOpenNeeds(on list: ID<ShoppingList>) throws -> Int {
        try database.fetchOne(
            Int.self,
            "SELECT count(*) FROM \(Need.openOnes) WHERE household = \(household) AND list = \(list) AND \(Need.isOpen)"
        ) ?? 0
    }

    private func openNeeds(where condition: SQL) throws -> [Need] {
        try database.fetchAll(
            """
            SELECT \(Need.columns) FROM \(Need.openOnes)
            WHERE household = \(household) AND \(condition) AND \(Need.isOpen) ORDER BY created, id
            """, Need.init)
    }
}

extension Transaction {
    func save(_ need: Need) throws {
        if need.created == version, need.state == .needed {
            noteAddition(of: need, automatic: need.author == nil)
        }
        try database.execute(
            """
            REPLACE INTO need VALUES (\(household), \(need.id), \(version), \(need.created), \(need.list),
                \(need.item), \(need.text), \(need.name), \(need.amount), \(need.note), \(need.author),
                \(need.state), \(need.stamp), \(need.recipe), \(need.recipeTitle), \(need.meal))
            """)
    }

    /// Saves a need that may have changed its item. The line that it left has a new total, which phones are
    /// sent along with any of that line's needs.
    func save(_ need: Need, leaving old: Need.Key) throws {
        try save(need)
        if need.item != old.item { try movePrices(of: need, from: old.item) }
        if need.key != old, let left = try records.openNeeds(for: old).first { try save(left) }
    }

    /// Saves an edit, and keeps in the log what it replaced.
    func revise(_ old: Need, to need: Need, next: (Need.State) -> Need.State) throws {
        noteReplaced("text", of: old.id, was: old.text, is: need.text)
        noteReplaced("name", of: old.id, was: old.name, is: need.name)
        noteReplaced("amount", of: old.id, was: old.amount, is: need.amount)
        noteReplaced("note", of: old.id, was: old.note, is: need.note)
        try save(need, leaving: old.key)
        try ask(for: [need], next: next)
        if next(need.state) == .checked { try correctStock(of: need) }
        if need.item != old.item { try retireIfUnused(old.item) }
    }

    func move(_ needs: [Need], to list: ID<ShoppingList>) throws {
        for var need in needs {
            need.list = list
            try save(need)
        }
    }

    /// Rejects the change if it has made the list too long.
    func checkLength(of list: ID<ShoppingList>) throws {
        guard try records.countOpenNeeds(on: list) <= Limit.openNeeds else {
            throw Problem(
                .conflict, code: "list_full",
                cause: "A list can hold at most \(Limit.written(Limit.openNeeds)) items.",
                remedy: "Remove some items, or clear the ticked ones.")
        }
    }
}

extension Problem {
    package static let unknownLine = Problem(
        .missing, code: "unknown_line", cause: "The list has no line with that id.",
        remedy: "Read the list again: the line may have been removed or cleared.")
}
