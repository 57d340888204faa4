import LarderCore
import SQLite

extension Households {
    /// Drops empty batches and stale guesses. A write for each item, so that no tick waits behind them all.
    func lapseStock() async throws {
        let due = try database.read {
            try $0.fetchAll(
                """
                SELECT DISTINCT household, item FROM batch INDEXED BY batch_lapsing
                WHERE lapses_at < \(now()) AND \(Batch.isStocked) LIMIT 500
                """
            ) { try ($0.next(HouseholdID.self), $0.next(ID<KnownItem>.self)) }
        }
        for (household, item) in due {
            try await write { write in
                let transaction = write.transaction(in: household)
                try transaction.apply("lapseStock") { try transaction.lapseStock(of: item) }
            }
        }
    }
}

extension Transaction {
    fileprivate func lapseStock(of item: ID<KnownItem>) throws {
        try changeStock(of: [item]) {
            for batch in try records.stockedBatches(where: "item = \(item) AND lapses_at < \(now)") {
                try end(batch, as: batch.left == .zero ? .usedUp : .lapsed)
            }
        }
        try settleMovements(of: item)
    }

    /// Retires the movements of batches that ended over a week ago, wherever that changes no stock. They are
    /// never folded into a batch, or merging a household with a copy of itself would count them twice.
    func settleMovements(of item: ID<KnownItem>) throws {
        var ledger = try ItemLedger(of: item, in: records)
        let (left, cutoff) = (ledger.left, now.addingTimeInterval(-7 * 86_400))
        let ended = ledger.batches.filter { $0.endedAt.map { $0 < cutoff } == true }.sorted { $0.at < $1.at }
        for batch in ended.filter({ batch in ledger.movements.contains { $0.batch == batch.id } }).prefix(20)
        {
            var without = ledger
            without.movements.removeAll { $0.batch == batch.id }
            guard without.left == left else { continue }
            for var movement in ledger.movements where movement.batch == batch.id {
                movement.state = .settled
                try save(movement)
            }
            ledger = without
        }
    }
}
