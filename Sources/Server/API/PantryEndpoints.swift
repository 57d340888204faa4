import Foundation
import HTTP
import Household
import LarderCore

/// An item's stock as the JSON API shows it.
private struct StockAnswer: Encodable {
    struct Part: Encodable {
        let id: String
        @Nullable var amount: String?
        let place: StoragePlace
        let bought: CalendarDay
        @Nullable var opened: CalendarDay?
        @Nullable var expires: CalendarDay?
        let estimate: Bool
    }

    let id: ID<KnownItem>
    let name: String
    let category: LarderCore.Category
    @Nullable var amount: String?
    @Nullable var expires: CalendarDay?
    let estimate: Bool
    let guess: Bool
    let batches: [Part]

    init(_ stock: Stock) {
        (id, name, category, guess) = (stock.item, stock.name, stock.category, stock.isGuess)
        estimate = stock.soonest?.basis != .set
        batches = stock.batches.map {
            Part(
                id: $0.id, amount: Batch.amount(of: [$0]), place: $0.place, bought: $0.bought,
                opened: $0.opened,
                expires: $0.expires, estimate: $0.basis == .estimate)
        }
        amount = stock.batches.isEmpty ? "0" : stock.amount
        expires = stock.soonest?.expires
    }
}

private struct NewStock: Decodable {
    let text: String
    let amount: String?
    let place: StoragePlace?
    let expires: CalendarDay?
}

private struct StockEdit: Decodable {
    let batches: [String]?
    let place: StoragePlace?
    let expires: EditBatch.Expiry?
    let opened: Bool?

    private enum CodingKeys: CodingKey { case batches, place, expires, opened }

    init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        batches = try fields.decodeIfPresent([String].self, forKey: .batches)
        place = try fields.decodeIfPresent(StoragePlace.self, forKey: .place)
        opened = try fields.decodeIfPresent(Bool.self, forKey: .opened)
        // Null clears the date, so it is not the same as leaving the field out.
        expires = fields.contains(.expires) ? try fields.decode(EditBatch.Expiry.self, forKey: .expires) : nil
    }
}

private struct StockEnding: Decodable {
    let batches: [String]?
    let `as`: FinishBatch.Ending?
}

private struct StockUse: Decodable {
    let amount: String
}

private struct StockAddition: Decodable {
    let amount: String?
}

private struct StockUndoing: Decodable {
    let movements: [String]?
    let batches: [String]?
}

let pantryEndpoints = [
    Endpoint("GET", "/api/v1/pantry") { call in
        try call.read { ["items": try $0.stock().map(StockAnswer.init)] }
    },
    Endpoint("POST", "/api/v1/pantry") { call in
        let new = try call.body(NewStock.self)
        _ = try Limit.stockAmount(new.amount)
        return try await call.write { transaction in
            let change = try AddStock(
                id: .random(), text: new.text, amount: new.amount, place: new.place, expires: new.expires,
                at: transaction.now, day: transaction.records.today(at: transaction.now))
            try transaction.apply(change)
            return StockAnswer(try transaction.records.stock(holding: change.id))
        }
    },
    Endpoint("PATCH", "/api/v1/pantry/{item}") { call in
        try await call.changeStock { stock, transaction in
            let edit = try call.body(StockEdit.self)
            try transaction.apply(
                EditBatch(
                    ids: stock.chosen(edit.batches), day: transaction.records.today(at: transaction.now),
                    place: edit.place, expires: edit.expires, opened: edit.opened))
        }
    },
    Endpoint("POST", "/api/v1/pantry/{item}/use") { call in
        try await call.changeStock { stock, transaction in
            guard let wanted = try Limit.stockAmount(call.body(StockUse.self).amount) else {
                throw Problem.invalidAmount
            }
            guard let draws = stock.draws(of: wanted) else { throw Problem.notInStock(stock.name) }
            for draw in draws {
                try transaction.apply(UseStock(draw.count, of: draw.batch, at: transaction.now))
            }
        }
    },
    Endpoint("POST", "/api/v1/pantry/{item}/finish") { call in
        try await call.changeStock { stock, transaction in
            let ending = try call.optionalBody(StockEnding.self)
            try transaction.apply(FinishBatch(ids: stock.chosen(ending?.batches), as: ending?.as ?? .usedUp))
        }
    },
    Endpoint("POST", "/api/v1/pantry/{item}/add") { call in
        try await call.changeStock { stock, transaction in
            try transaction.add(Limit.stockAmount(call.optionalBody(StockAddition.self)?.amount), to: stock)
        }
    },
    Endpoint("GET", "/api/v1/pantry/{item}/history") { call in
        try call.read { try $0.history(of: $0.stock(of: call.id("item", or: .unknownItem))) }
    },
    Endpoint("POST", "/api/v1/pantry/{item}/undo") { call in
        try await call.changeStock { stock, transaction in
            let undoing = try call.body(StockUndoing.self)
            try transaction.undo(
                movements: undoing.movements ?? [], endings: undoing.batches ?? [], of: stock)
        }
    },
]

extension Stock {
    /// The ids of the batches named, or of all.
    fileprivate func chosen(_ ids: [String]?) throws(Problem) -> [String] {
        let all = batches.map(\.id)
        guard Set(ids ?? []).isSubset(of: all) else {
            throw Problem(
                .missing, code: "unknown_batch", cause: "“\(name)” has no batch in stock with that id.",
                remedy: "Read the pantry again: it may have been used up.")
        }
        return ids ?? all
    }
}

extension Call {
    /// Answers with what is then left of the item that the path names.
    fileprivate func changeStock(_ change: @escaping @Sendable (Stock, Transaction) throws -> Void)
        async throws
        -> Response
    {
        try await write { transaction in
            let stock = try transaction.records.stock(of: id("item", or: .unknownItem))
            try change(stock, transaction)
            return StockAnswer(try transaction.records.stock(of: stock.item))
        }
    }
}
