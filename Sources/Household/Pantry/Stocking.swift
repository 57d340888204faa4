import Foundation
import LarderCore
import SQLite

/// How the lists fill the pantry.
extension Transaction {
    /// A batch of all that `amount` says, where the household keeps the item. It is not saved yet.
    func newBatch(
        id: String, of item: KnownItem, name: String, amount: String?, for need: ID<Need>? = nil,
        in place: StoragePlace? = nil, at time: Date, on day: CalendarDay
    ) throws -> Batch {
        let life = item.shelfLife
        var batch = Batch(
            id: id, created: version, item: item.id, name: name, need: need, amount: amount,
            left: StockQuantity(amount)?.count ?? .one,
            place: try place ?? records.stockRule(item.id.rawValue).place ?? life.place, at: time, bought: day
        )
        batch.estimate(by: life)
        return batch
    }

    /// A batch that arrives late may have to cover a use that was sent before it.
    func takeIn(_ batch: Batch) throws {
        try save(batch)
        if try !records.movements(of: batch.item, since: batch.at).isEmpty { try recount(batch.item) }
    }

    /// Stocks needs that one tick has just bought. Asking for "milk" twice is no reason to count two.
    func stock(_ needs: [Need], at time: Date, on day: CalendarDay?) throws {
        guard !needs.isEmpty else { return }
        let day = try day ?? records.today(at: time)
        for (id, line) in Dictionary(grouping: needs, by: \.item) {
            let item = try records.item(id)
            let isTracked = try records.isTracked(item)
            for need in line { try noteBoughtForMeal(need, isStocked: isTracked) }
            guard isTracked else { continue }
            let measured = line.filter { $0.amount != nil }
            for need in measured.isEmpty ? Array(line.prefix(1)) : measured {
                let id = "\(need.id.rawValue)/\(need.stamp.rawValue)"
                guard try [nil, .takenBack].contains(records.batch(id)?.state) else { continue }
                try takeIn(
                    newBatch(
                        id: id, of: item, name: need.name, amount: need.amount, for: need.id, at: time,
                        on: day)
                )
            }
        }
    }

    func takeBackStock(of need: Need) throws {
        for batch in try records.stockedBatches(of: need) {
            try end(batch, as: .takenBack)
            try recount(batch.item)
        }
    }

    /// Carries an edit of a ticked need over to what it stocked.
    func correctStock(of need: Need) throws {
        for old in try records.stockedBatches(of: need) {
            var batch = old
            (batch.item, batch.name, batch.amount) = (need.item, need.name, need.amount)
            let item = try records.item(need.item)
            if batch.item != old.item && batch.confirmed == nil {
                batch.place = try records.stockRule(item.id.rawValue).place ?? item.shelfLife.place
            }
            batch.estimate(by: item.shelfLife)
            try save(batch)
            for item in Set([old.item, batch.item]) { try recount(item) }
        }
    }

    /// After an item's category has been corrected.
    func estimateStock(of item: KnownItem) throws {
        let place = try records.stockRule(item.id.rawValue).place ?? item.shelfLife.place
        for var batch in try records.stockedBatches(of: item.id) {
            if batch.confirmed == nil { batch.place = place }
            batch.estimate(by: item.shelfLife)
            try save(batch)
        }
    }

    /// Gives batches to another item, after a merge or a split.
    func reassignStock(
        of old: ID<KnownItem>, to item: ID<KnownItem>, where isMoved: (Batch) throws -> Bool = { _ in true }
    ) throws {
        for var batch in try ItemLedger(of: old, in: records).batches where try isMoved(batch) {
            batch.item = item
            try save(batch)
        }
        for item in [old, item] { try recount(item) }
    }

    /// After two households' rows have been mixed, each side's uses count against the other's batches.
    func recountMergedStock() throws {
        for item in Set(try records.stockedBatches().map(\.item)) { try recount(item) }
    }
}

extension Records {
    fileprivate func stockedBatches(of need: Need) throws -> [Batch] {
        // "0" is the character after "/".
        let id = need.id.rawValue
        return try fetchAll(Batch.self, where: "id > \(id + "/") AND id < \(id + "0")")
            .filter { $0.state == .stocked }
    }
}
