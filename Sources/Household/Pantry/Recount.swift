import Foundation
import LarderCore
import SQLite

/// An item's movements, and every batch that they may have touched.
struct ItemLedger {
    let batches: [Batch]
    var movements: [Movement]

    init(of item: ID<KnownItem>, in records: Records) throws {
        movements = try records.movements(of: item)
        var batches = try records.stockedBatches(of: item)
        if let first = movements.first {
            batches += try records.endedBatches(of: item, since: first.at)
        }
        let unread = Set(movements.map(\.batch)).subtracting(batches.map(\.id))
        self.batches = try batches + records.batches(Array(unread))
    }

    /// What is left of each batch that is in stock.
    var left: [String: Count] {
        var ledger = Ledger(
            batches.map { Ledger.Intake(id: $0.id, quantity: $0.quantity, atHand: $0.atHand) })
        for movement in movements where movement.kind == .add {
            ledger.add(movement.count, to: movement.batch)
        }
        for movement in movements where movement.kind == .use {
            ledger.use(movement.count, of: movement.batch, at: Date(deviceMilliseconds: movement.at))
        }
        let stocked = Set(batches.filter { $0.state == .stocked }.map(\.id))
        return ledger.left.filter { stocked.contains($0.key) }
    }
}

extension Batch {
    fileprivate var atHand: ClosedRange<Date>? {
        switch state {
        case .stocked: at...max(at, .distantFuture)
        case .usedUp, .thrownAway, .lapsed: at...max(at, endedAt ?? at)
        case .takenBack: nil
        }
    }
}

extension Transaction {
    /// Works out what is left of an item again, after a change to its batches or movements.
    func recount(_ item: ID<KnownItem>) throws {
        let ledger = try ItemLedger(of: item, in: records)
        let left = ledger.left
        for var batch in ledger.batches {
            guard let count = left[batch.id], count != batch.left else { continue }
            batch.left = count
            try save(batch)
        }
    }

    /// Makes a change to these items' stock, and lists those that it takes below their minimum. One that
    /// was short already may have been taken off the list on purpose, so it waits until it runs out.
    func changeStock(of items: some Sequence<ID<KnownItem>>, _ change: () throws -> Void) throws {
        let items = Set(items).sorted()
        let enough = try items.filter { try !records.isBelowMinimum($0) }
        let short = try items.filter { try !enough.contains($0) && !records.stock(of: $0).batches.isEmpty }
        try change()
        for item in items { try recount(item) }
        let runOut = try short.filter { try records.stock(of: $0).batches.isEmpty }
        for item in enough + runOut { try listIfBelowMinimum(item) }
    }
}
