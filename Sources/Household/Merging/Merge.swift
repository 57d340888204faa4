import LarderCore
import SQLite

extension Transaction {
    /// Merges another household's log and rows into this one, and leaves the other as it is.
    ///
    /// The log comes along so that a change in an outbox is still found to be a duplicate. Its entries
    /// get new tags, so the devices that come along get a reset.
    func takeIn(_ source: Records, broughtBy name: String) throws {
        let oldHead = try records.head().version
        let ownStores = try records.fetchAll(Store.self, where: "true").map(\.id)
        try database.execute(
            """
            INSERT INTO change_log
            SELECT \(household), \(oldHead) + row_number() OVER (ORDER BY version), lower(hex(randomblob(6))),
                id, device, at, kind, args, result, replaced
            FROM change_log s WHERE household = \(source.household)
                AND NOT EXISTS (SELECT 1 FROM change_log t WHERE t.household = \(household) AND t.id = s.id)
            """)
        for table in try HouseholdTable.all(in: database) {
            try table.merge(from: source.household, into: household, after: oldHead, in: database)
        }
        try apply(CountMembers())
        try apply(
            SettleStores(
                own: ownStores, brought: source.openStores().map(\.id),
                lists: source.openStores().map(\.list), after: oldHead, by: name))
    }
}

/// The server's own change, which makes two households' stores look like one's.
private struct SettleStores: Change {
    static let kind = "settleStores"
    /// The stores that were here before.
    let own: [ID<Store>]
    /// The stores, and their lists, that the other household had open.
    let brought: [ID<Store>]
    let lists: [ID<ShoppingList>]
    /// The last version before the merge.
    let after: Int
    let by: String

    func perform(in transaction: Transaction) throws -> Outcome {
        let records = transaction.records
        // A store that both had may have been deleted here, or given another list.
        for list in Set(lists).sorted() {
            let needs = try records.fetchAll(
                Need.self, where: "version > \(after) AND list = \(list) AND \(Need.isOpen)")
            if !needs.isEmpty { try transaction.move(needs, to: transaction.shownList(for: list)) }
        }
        for id in brought where !own.contains(id) { try settleNamesake(of: id, in: transaction) }
        for route in try brought.filter(own.contains).flatMap(records.routes) {
            try transaction.forget(route)
        }
        for store in try records.openStores() { try transaction.publishRoutes(in: store.id) }
        return .applied
    }

    /// Stores with the same name share one list. The newcomer stays only if it has a route to keep.
    private func settleNamesake(of id: ID<Store>, in transaction: Transaction) throws {
        let stores = try transaction.records.openStores()
        guard var store = stores.first(where: { $0.id == id }),
            let namesake = stores.first(where: {
                own.contains($0.id) && Folding.key($0.name) == Folding.key(store.name)
            })
        else { return }
        try transaction.move(transaction.records.openNeeds(on: store.list), to: namesake.list)
        for var sharer in stores where sharer.list == store.list {
            sharer.list = namesake.list
            try transaction.save(sharer)
        }
        store.list = namesake.list
        store.name = "\(store.name.prefix(60)) (\(by.prefix(30)))"
        store.state = store.trips > 0 ? .open : .removed
        try transaction.save(store)
    }
}
