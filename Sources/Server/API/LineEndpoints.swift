import Household
import LarderCore

private struct Wording: Decodable {
    let name: String?
    let amount: Clearable<String>?
    let note: Clearable<String>?

    var edit: NeedEdit {
        NeedEdit(name: name, amount: amount.map { $0.value ?? "" }, note: note.map { $0.value ?? "" })
    }
}

private struct Shelving: Decodable {
    let category: Category?
}

private struct Destination: Decodable {
    let store: ID<Store>
}

private struct Neighbours: Decodable {
    let after: ID<Need>?
    let before: ID<Need>?
}

/// What the app's editor and menu do to one line, or to one of the needs that it is made of.
let lineEndpoints: [Endpoint] = [
    Endpoint("GET", "/api/v1/stores/{store}/list/{line}") { call in
        try call.read { try $0.details(of: call.line(in: $0).line) }
    },
    Endpoint("PATCH", "/api/v1/stores/{store}/list/{line}") { call in
        let (wording, shelving) = try (call.body(Wording.self), call.body(Shelving.self))
        return try await call.write { transaction in
            let (store, line) = try call.line(in: transaction.records)
            try transaction.edit(line, wording.edit, category: shelving.category)
            return try transaction.records.line(line.id, in: store)
        }
    },
    Endpoint("POST", "/api/v1/stores/{store}/list/{line}/restore") { call in
        try await call.write { transaction in
            let store = try call.store(in: transaction.records)
            try transaction.restoreLine(call.id("line", or: .unknownLine))
            return try transaction.records.line(call.id("line", or: .unknownLine), in: store)
        }
    },
    Endpoint("POST", "/api/v1/stores/{store}/list/{line}/move") { call in
        let destination = try call.body(Destination.self)
        return try await call.write { transaction in
            let line = try call.line(in: transaction.records).line
            let store = try transaction.records.openStore(destination.store)
            try transaction.move(line, toStore: store)
            return try transaction.records.line(line.id, in: store)
        }
    },
    Endpoint("PUT", "/api/v1/stores/{store}/list/{line}/position") { call in
        let neighbours = try call.body(Neighbours.self)
        return try await call.write { transaction in
            let (store, line) = try call.line(in: transaction.records)
            try transaction.drag(line, in: store, after: neighbours.after, before: neighbours.before)
            return ["lines": try transaction.records.lines(in: store)]
        }
    },
    Endpoint("PATCH", "/api/v1/needs/{need}") { call in
        let edit = try call.body(Wording.self).edit
        return try await call.write { transaction in
            let id = try call.need(in: transaction.records).id
            try transaction.edit(need: id, edit)
            return try transaction.records.listedNeed(id)
        }
    },
    Endpoint("DELETE", "/api/v1/needs/{need}") { call in
        try await call.write { transaction in
            let need = try call.need(in: transaction.records)
            try transaction.remove(need: need.id)
            return need
        }
    },
    Endpoint("POST", "/api/v1/needs/{need}/keep-as-typed") { call in
        try await call.write { transaction in
            try transaction.apply(KeepAsTyped(id: call.need(in: transaction.records).id))
            return try call.need(in: transaction.records)
        }
    },
    Endpoint("POST", "/api/v1/needs/{need}/clean-up") { call in
        try await call.write { transaction in
            try transaction.apply(CleanUp(id: call.need(in: transaction.records).id))
            return try call.need(in: transaction.records)
        }
    },
]

extension Call {
    fileprivate func need(in records: Records) throws -> ListedNeed {
        try records.listedNeed(id("need", or: .unknownLine))
    }
}
