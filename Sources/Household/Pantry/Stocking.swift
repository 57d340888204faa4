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
        var batch = Batch(
            id: id, created: version, item: item.id, name: name, need: need, amount: amount,
            left: StockQuantity(amount)?.count ?? .one,
            place: try place ?? records.usualPlace(of: item), at: time, bought: day
        )
        batch.estimate(by: item.shelfLife)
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
                let id = SeenNeed(need).batch
                guard try [nil, .takenBack].contains(records.batch(id)?.state) else { continue }
                try takeIn(
                    newBatch(
                        id: id, of: item, name: need.name, amount: need.amount, for: need.id, at: time,
                        on: day)
                )
            }
        }
    }

    /// Of two phones' ticks, the earlier says since when a batch was at hand, whichever arrived first.
    func backdateStock(of needs: [SeenNeed], to time: Date) throws {
        for var batch in try records.batches(needs.map(\.batch))
        where batch.state == .stocked && time < batch.at {
            batch.at = time
            try takeIn(batch)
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
            if batch.item != old.item { try batch.follow(item, usuallyIn: records.usualPlace(of: item)) }
            try save(batch)
            for item in Set([old.item, batch.item]) { try recount(item) }
        }
    }

    /// After an item's category has been corrected.
    func estimateStock(of item: KnownItem) throws {
        let place = try records.usualPlace(of: item)
        for var batch in try records.stockedBatches(of: item.id) {
            batch.follow(item, usuallyIn: place)
            try save(batch)
        }
    }

    /// Gives batches to another item, after a merge or a split.
    func reassignStock(
        of old: ID<KnownItem>, to item: ID<KnownItem>, where isMoved: (Batch) throws -> Bool = { _ in true }
    ) throws {
        let heir = try records.item(item)
        let place = try records.usualPlace(of: heir)
        for var batch in try ItemLedger(of: old, in: records).batches where try isMoved(batch) {
            batch.follow(heir, usuallyIn: place)
            try save(batch)
        }
        // A phone that was offline may yet use one of these. Phones have dropped them, so their versions stay.
        for batch in try records.endedBatches(of: old) where try isMoved(batch) {
            try database.execute(
                "UPDATE batch SET item = \(item) WHERE household = \(household) AND id = \(batch.id)")
        }
        for item in [old, item] { try recount(item) }
    }

    /// After two households' rows have been mixed, each side's uses count against the other's batches.
    func recountMergedStock() throws {
        for item in Set(try records.stockedBatches().map(\.item)) { try recount(item) }
    }
}

extension SeenNeed {
    /// The id of what its tick stocks.
    fileprivate var batch: String { "\(id.rawValue)/\(seen.rawValue)" }
}

extension Batch {
    /// Makes it that item's. It stays where it is if someone has seen it there.
    fileprivate mutating func follow(_ known: KnownItem, usuallyIn usual: StoragePlace) {
        item = known.id
        if confirmed == nil { place = usual }
        estimate(by: known.shelfLife)
    }
}

extension Records {
    fileprivate func usualPlace(of item: KnownItem) throws -> StoragePlace {
        try stockRule(item.id.rawValue).place ?? item.shelfLife.place
    }

    fileprivate func stockedBatches(of need: Need) throws -> [Batch] {
        // "0" is the character after "/".
        let id = need.id.rawValue
        return try fetchAll(Batch.self, where: "id > \(id + "/") AND id < \(id + "0")")
            .filter { $0.state == .stocked }
    }
}
