import SQLite

let suggestionChanges: [any Change.Type] = [DismissSuggestion.self, RestoreSuggestion.self]

/// Keeps an item out of Quick Add until it is next bought. A staple may have one before it is an item.
struct Dismissal: StoredRow {
    enum State: String, Encodable, Storable { case dismissed, lifted }

    static let type = "dismissal"
    static let table: SQL = "dismissal"
    static let columns: SQL = "id, state"

    let id: ID<KnownItem>
    let state: State

    init(_ row: inout Row) throws {
        id = try row.next()
        state = try row.next()
    }
}

package struct DismissSuggestion: Change {
    package static let kind = "dismissSuggestion"
    let item: ID<KnownItem>

    package init(item: ID<KnownItem>) {
        self.item = item
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.database.execute(
            """
            REPLACE INTO dismissal
            VALUES (\(transaction.household), \(item), \(transaction.version), \(Dismissal.State.dismissed))
            """)
        return .applied
    }
}

package struct RestoreSuggestion: Change {
    package static let kind = "restoreSuggestion"
    let item: ID<KnownItem>

    package init(item: ID<KnownItem>) {
        self.item = item
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.liftDismissal(of: item)
        return .applied
    }
}

extension Transaction {
    func liftDismissal(of item: ID<KnownItem>) throws {
        try database.execute(
            """
            UPDATE dismissal SET version = \(version), state = \(Dismissal.State.lifted)
            WHERE household = \(household) AND id = \(item) AND state = \(Dismissal.State.dismissed)
            """)
    }
}
