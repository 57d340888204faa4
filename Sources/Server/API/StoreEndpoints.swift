import Household
import LarderCore

/// A store as the JSON API shows it.
struct StoreAnswer: Encodable {
    let id: ID<Store>
    let name: String
    let list: ID<ShoppingList>
    let trips: Int
    let ordering: Store.Ordering

    init(_ store: Store) {
        id = store.id
        name = store.name
        list = store.list
        trips = store.trips
        ordering = store.ordering
    }
}

private struct NewStore: Decodable {
    let name: String
    let sharesWith: ID<Store>?
}

private struct StoreEdit: Decodable {
    let name: String?
    let ordering: Store.Ordering?
}

let storeEndpoints = [
    Endpoint("GET", "/api/v1/stores") { call in
        try call.read { ["stores": try $0.openStores().map(StoreAnswer.init)] }
    },
    Endpoint("POST", "/api/v1/stores") { call in
        let new = try call.body(NewStore.self)
        return try await call.write { transaction in
            let id = ID<Store>.random()
            let list = try new.sharesWith.map { try transaction.records.openStore($0).list } ?? .random()
            try transaction.apply(AddStore(id: id, name: new.name, list: list))
            return StoreAnswer(try transaction.records.openStore(id))
        }
    },
    Endpoint("PATCH", "/api/v1/stores/{store}") { call in
        try await call.write { transaction in
            let store = try call.store(in: transaction.records)
            let edit = try call.body(StoreEdit.self)
            try transaction.apply(EditStore(id: store.id, name: edit.name, ordering: edit.ordering))
            return StoreAnswer(try call.store(in: transaction.records))
        }
    },
    Endpoint("DELETE", "/api/v1/stores/{store}/route") { call in
        try await call.write { transaction in
            try transaction.apply(ResetRoute(in: call.store(in: transaction.records).id))
            return StoreAnswer(try call.store(in: transaction.records))
        }
    },
    Endpoint("DELETE", "/api/v1/stores/{store}") { call in
        try await call.write { transaction in
            let store = try call.store(in: transaction.records)
            try transaction.apply(RemoveStore(id: store.id))
            return StoreAnswer(store)
        }
    },
]

extension Call {
    /// The store that the path names.
    func store(in records: Records) throws -> Store {
        try records.openStore(id("store", or: .unknownStore))
    }
}
