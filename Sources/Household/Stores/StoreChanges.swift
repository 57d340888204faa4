import LarderCore

let storeChanges: [any Change.Type] = [AddStore.self, EditStore.self, RemoveStore.self, RestoreStore.self]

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

    package init(id: ID<Store>, name: String?, list: ID<ShoppingList>?) {
        self.id = id
        self.name = name
        self.list = list
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let old = try transaction.revivedStore(id)
        var store = old
        store.name = try name.map(storeName) ?? old.name
        store.list = list ?? old.list
        transaction.noteReplaced("name", of: id, was: old.name, is: store.name)
        transaction.noteReplaced("list", of: id, was: old.list.rawValue, is: store.list.rawValue)
        try transaction.save(store)
        if try !transaction.records.openStores().contains(where: { $0.list == old.list }) {
            for var need in try transaction.records.openNeeds(on: old.list) {
                need.list = store.list
                try transaction.save(need)
            }
            try transaction.checkLength(of: store.list)
        }
        return .applied
    }
}

package struct RemoveStore: Change {
    package static let kind = "removeStore"
    let id: ID<Store>

    package init(id: ID<Store>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        var store = try transaction.records.store(id)
        store.state = .removed
        try transaction.save(store)
        guard try !transaction.records.openStores().isEmpty else {
            throw Problem(
                .conflict, code: "last_store", cause: "The last store cannot be deleted.",
                remedy: "Rename it, or add another store first.")
        }
        return .applied
    }
}

struct RestoreStore: Change {
    static let kind = "restoreStore"
    let id: ID<Store>

    func perform(in transaction: Transaction) throws -> Outcome {
        _ = try transaction.revivedStore(id)
        return .applied
    }
}
