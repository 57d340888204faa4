import Household
import LarderCore

/// A store as the JSON API shows it.
struct StoreAnswer: Encodable {
    let id: ID<Store>
    let name: String
    let list: ID<ShoppingList>
    let trips: Int
    let ordering: Store.Ordering
    let location: Location?

    init(_ store: Store) {
        id = store.id
        name = store.name
        list = store.list
        trips = store.trips
        ordering = store.ordering
        location = store.location
    }
}

private struct NewStore: Decodable {
    let name: String
    let sharesWith: ID<Store>?
}

private struct StoreEdit: Decodable {
    let name: String?
    let ordering: Store.Ordering?
    let sharesWith: Clearable<ID<Store>>?
    let location: Clearable<Location>?

    /// Nil if the store is to keep the list that it shows.
    func list(for store: Store, in records: Records) throws -> ID<ShoppingList>? {
        guard let sharesWith else { return nil }
        if let other = sharesWith.value { return try records.openStore(other).list }
        return try records.openStores().count { $0.list == store.list } > 1 ? .random() : nil
    }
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
            let list = try edit.list(for: store, in: transaction.records)
            try transaction.apply(
                EditStore(id: store.id, name: edit.name, ordering: edit.ordering, list: list))
            if let location = edit.location {
                try transaction.apply(LocateStore(id: store.id, location: location.value))
            }
            return StoreAnswer(try call.store(in: transaction.records))
        }
    },
    Endpoint("POST", "/api/v1/stores/{store}/restore") { call in
        try await call.write { transaction in
            try transaction.apply(RestoreStore(id: call.id("store", or: .unknownStore)))
            return StoreAnswer(try call.store(in: transaction.records))
        }
    },
    Endpoint("GET", "/api/v1/stores/{store}/route") { call in
        try call.read { try $0.walk(through: call.store(in: $0)) }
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
