import Household
import LarderCore

private struct ItemEdit: Decodable {
    let category: Category
}

private struct Merging: Decodable {
    let into: ID<KnownItem>
}

let itemEndpoints: [Endpoint] = [
    Endpoint("GET", "/api/v1/items") { call in
        try call.read { ["items": try $0.itemSummaries()] }
    },
    Endpoint("PATCH", "/api/v1/items/{item}") { call in
        let edit = try call.body(ItemEdit.self)
        return try await call.write { transaction in
            try transaction.setCategory(of: call.item(), to: edit.category)
            return try transaction.records.survivorSummary(of: call.item())
        }
    },
    Endpoint("POST", "/api/v1/items/{item}/merge") { call in
        let merging = try call.body(Merging.self)
        return try await call.write { transaction in
            try transaction.apply(MergeItems(item: call.item(), into: merging.into))
            return try transaction.records.summary(of: call.item())
        }
    },
    Endpoint("POST", "/api/v1/items/{item}/split") { call in
        try await call.write { transaction in
            try transaction.apply(SplitItem(item: call.item()))
            return try transaction.records.summary(of: call.item())
        }
    },
    Endpoint("GET", "/api/v1/items/{item}/prices") { call in
        try call.read { ["prices": try $0.prices(of: call.item())] }
    },
    Endpoint("GET", "/api/v1/dismissals") { call in
        try call.read { ["items": try $0.dismissedItems()] }
    },
    Endpoint("PUT", "/api/v1/dismissals/{item}") { call in
        try await call.write { transaction in
            let item = try transaction.records.suggestible(call.item())
            try transaction.apply(DismissSuggestion(item: item.id))
            return item
        }
    },
    Endpoint("DELETE", "/api/v1/dismissals/{item}") { call in
        try await call.write { transaction in
            let item = try transaction.records.suggestible(call.item())
            try transaction.apply(RestoreSuggestion(item: item.id))
            return item
        }
    },
]

extension Call {
    fileprivate func item() throws(Problem) -> ID<KnownItem> {
        try id("item", or: .unknownItem)
    }
}
