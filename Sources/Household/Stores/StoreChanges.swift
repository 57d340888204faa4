import LarderCore

let storeChanges: [any Change.Type] = [
    AddStore.self, EditStore.self, RemoveStore.self, RestoreStore.self, LocateStore.self,
]

private func storeName(_ text: String) throws(Problem) -> String {
    try Limit.text(text, "A store's name", atMost: Limit.nameCharacters)
}

package struct AddStore: Change {
    package static let kind = "addStore"
    let id: ID<Store>
    let name: String
    let list: ID<ShoppingList>

    package init(id: ID<Store>, name: String, list: ID<ShoppingList>) {
        self.id = id
        self.name = name
        self.list = list
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        guard try transaction.records.fetch(id) == nil else { throw Problem.idTaken }
        try transaction.open(Store(id: id, created: transaction.version, name: storeName(name), list: list))
        return .applied
    }
}

package struct EditStore: Change {
    package static let kind = "editStore"
    let id: ID<Store>
    let name: String?
    let list: ID<ShoppingList>?
    let ordering: Store.Ordering?

    package init(id: ID<Store>, name: String?, ordering: Store.Ordering?, list: ID<ShoppingList>? = nil) {
        self.id = id
        self.name = name
        self.ordering = ordering
        self.list = list
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let old = try transaction.revivedStore(id)
        var store = old
        store.name = try name.map(storeName) ?? old.name
        store.list = list ?? old.list
        store.ordering = ordering ?? old.ordering
        transaction.noteReplaced("name", of: id, was: old.name, is: store.name)
        transaction.noteReplaced("list", of: id, was: old.list.rawValue, is: store.list.rawValue)
        try transaction.save(store)
        if store.ordering != old.ordering { try transaction.publishRoutes(in: store.id) }
        if try !transaction.records.openStores().contains(where: { $0.list == old.list }) {
            try transaction.move(transaction.records.openNeeds(on: old.list), to: store.list)
            try transaction.checkLength(of: store.list)
        }
        return .applied
    }
}

package struct RemoveStore: Change {
    package static let kind = "removeStore"
    let id: ID<Store>
    /// What the phone showed on the store's list. The removal yields if it would hide anything else.
    let needs: [SeenNeed]?

    package init(id: ID<Store>) {
        self.id = id
        needs = nil
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        var store = try transaction.records.store(id)
        if try hidesUnseenNeed(of: store, in: transaction.records) {
            return .yielded(
                Problem(
                    .conflict, code: "changed_meanwhile",
                    cause: "Someone changed the list of “\(store.name)” meanwhile, so the store stays.",
                    remedy: "Look at its list, and delete it again if you still want to."))
        }
        store.state = .removed
        try transaction.save(store)
        guard try !transaction.records.openStores().isEmpty else {
            throw Problem(
                .conflict, code: "last_store", cause: "The last store cannot be deleted.",
                remedy: "Rename it, or add another store first.")
        }
        return .applied
    }

    private func hidesUnseenNeed(of store: Store, in records: Records) throws -> Bool {
        guard let needs, try records.openStores().filter({ $0.list == store.list }).map(\.id) == [store.id]
        else {
            return false
        }
        let seen = Set(needs)
        return try records.openNeeds(on: store.list).contains { !seen.contains(SeenNeed($0)) }
    }
}

package struct RestoreStore: Change {
    package static let kind = "restoreStore"
    let id: ID<Store>

    package init(id: ID<Store>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        _ = try transaction.revivedStore(id)
        return .applied
    }
}
