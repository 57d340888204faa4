import Foundation
import Household
import LarderCore

private struct NewItems: Decodable {
    let text: String
    let note: String?
    let asTyped: Bool?
    let amount: String?

    func lines() throws(Problem) -> [String] {
        let lines = TypedText.lines(of: text)
        guard !lines.isEmpty else { throw .empty("The text") }
        guard lines.count <= Limit.changesInBatch else { throw .batchTooLarge }
        return lines
    }
}

private struct Tick: Decodable {
    let checked: Bool
    let at: Instant?
}

private struct NewPrice: Decodable {
    let minor: Int?
    let currency: Currency?
}

let listEndpoints = [
    Endpoint("GET", "/api/v1/stores/{store}/list") { call in
        try call.readUnlessUnchanged { ["lines": try $0.lines(in: call.store(in: $0))] }
    },
    Endpoint("POST", "/api/v1/stores/{store}/list") { call in
        let new = try call.body(NewItems.self)
        let texts = try new.lines()
        return try await call.write { transaction in
            let store = try call.store(in: transaction.records)
            let additions = texts.map {
                AddItem(
                    id: .random(), store: store.id, text: $0, note: new.note, asTyped: new.asTyped,
                    amount: new.amount)
            }
            for addition in additions { try transaction.apply(addition) }
            return ["lines": try transaction.records.lines(holding: additions.map(\.id), in: store)]
        }
    },
    Endpoint("PUT", "/api/v1/stores/{store}/list/{line}/checked") { call in
        let tick = try call.body(Tick.self)
        return try await call.write { transaction in
            let store = try call.store(in: transaction.records)
            let line: ID<Need> = try call.id("line", or: .unknownLine)
            try transaction.setLine(
                line, in: store, checked: tick.checked, at: tick.at?.date ?? transaction.now)
            return try transaction.records.line(line, in: store)
        }
    },
    Endpoint("PUT", "/api/v1/stores/{store}/list/{line}/price") { call in
        let new = try call.body(NewPrice.self)
        return try await call.write { transaction in
            let (store, line) = try call.line(in: transaction.records)
            guard let currency = try new.currency ?? transaction.records.currency() else {
                throw Problem(
                    code: "currency_needed", cause: "The household has no currency yet.",
                    remedy: "Give one with the price, such as \"currency\": \"EUR\".")
            }
            try transaction.apply(SetPrice(new.minor, currency, for: line, in: store.id, at: transaction.now))
            return try call.line(in: transaction.records).line
        }
    },
    Endpoint("DELETE", "/api/v1/stores/{store}/list/{line}") { call in
        try await call.write { transaction in
            let line = try call.line(in: transaction.records).line
            try transaction.apply(Remove(line))
            return line
        }
    },
    Endpoint("POST", "/api/v1/stores/{store}/finish") { call in
        let store: ID<Store>? = try? call.id("store", or: .unknownStore)
        let ahead = await call.households.learnAhead(tripOf: call.device, in: store)
        return try await call.write { transaction in
            transaction.learnedAhead = ahead
            return ["cleared": try transaction.finishTrip(in: call.store(in: transaction.records))]
        }
    },
]

extension Call {
    /// The store and the line that the path names.
    func line(in records: Records) throws -> (store: Store, line: Line) {
        let store = try store(in: records)
        return (store, try records.line(id("line", or: .unknownLine), in: store))
    }
}
