import Foundation
import LarderCore
import SQLite

/// What can be undone of an item's stock, the newest first.
package struct StockHistory: Encodable, Sendable {
    struct Step: Encodable {
        let id: ID<Movement>
        let batch: String
        let kind: Movement.Kind
        let amount: String
        let at: Date
    }

    struct Ending: Encodable {
        let id: String
        @Nullable var amount: String?
        let state: Batch.State
        let at: Date
    }

    let movements: [Step]
    let batches: [Ending]
}

extension Batch {
    /// What its counts are counts of.
    var measure: StockQuantity { quantity ?? StockQuantity(things: .one) }
}

extension Records {
    private static let longestHistory = 100

    package func history(of stock: Stock) throws -> StockHistory {
        let steps = try movements(of: stock.item).reversed().prefix(Self.longestHistory).map { movement in
            let measure = try batch(movement.batch)?.measure ?? StockQuantity(things: .one)
            return StockHistory.Step(
                id: movement.id, batch: movement.batch, kind: movement.kind,
                amount: measure.with(count: movement.count).inHandyUnit.description,
                at: Date(deviceMilliseconds: movement.at))
        }
        let endings = try endedBatches(of: stock.item).map {
            StockHistory.Ending(
                id: $0.id, amount: Batch.amount(of: [$0]), state: $0.state, at: $0.endedAt ?? $0.at)
        }
        return StockHistory(
            movements: steps, batches: Array(endings.sorted { $0.at > $1.at }.prefix(Self.longestHistory)))
    }
}

extension Transaction {
    /// Adds to the newest batch whose unit converts. Without an amount, it adds one thing or one pack.
    package func add(_ amount: StockQuantity?, to stock: Stock) throws {
        for batch in try records.stockedBatches(of: stock.item).reversed() {
            let given: Count? = amount.flatMap { $0.count(in: batch.measure) }
            guard let count = amount == nil ? batch.measure.step : given else { continue }
            return try apply(
                AddToStock(
                    id: .random(), batch: batch.id, count: count, at: now.milliseconds,
                    day: records.today(at: now)))
        }
        throw Problem.notInStock(stock.name)
    }

    package func undo(movements: [String], endings: [String], of stock: Stock) throws {
        let made = try records.movements(of: stock.item).map(\.id)
        let ended = try records.endedBatches(of: stock.item).map(\.id)
        let named = Set(movements)
        guard named.isSubset(of: made.map(\.rawValue)), Set(endings).isSubset(of: ended) else {
            throw Problem(
                .missing, code: "nothing_to_undo", cause: "The history of “\(stock.name)” has no such entry.",
                remedy: "Read its history again: it may have been undone already.")
        }
        if !endings.isEmpty { try apply(RestoreBatch(ids: endings)) }
        if !named.isEmpty { try apply(UndoMovement(ids: made.filter { named.contains($0.rawValue) })) }
    }
}

extension Problem {
    package static func notInStock(_ name: String) -> Problem {
        Problem(
            .conflict, code: "not_in_stock",
            cause: "None of “\(name)” is in stock in a unit that converts to that one.",
            remedy: "Read the pantry, and give the amount in the unit that it shows.")
    }
}
