import LarderCore

/// All that there is of one item.
package struct Stock: Sendable {
    package let item: ID<KnownItem>
    package let name: String
    package let category: Category
    /// Those with something left, oldest first.
    package let batches: [Batch]

    package var amount: String? { Batch.amount(of: batches) }

    /// The batch that expires first, if any does.
    package var soonest: Batch? {
        batches.compactMap { batch in batch.expires.map { (batch, $0) } }.min { $0.1 < $1.1 }?.0
    }

    /// Whether nobody has confirmed any of it.
    package var isGuess: Bool { batches.allSatisfy { $0.confirmed == nil } }

    /// What to take from which batch, oldest first, and no more than they hold. A plain number also counts
    /// things of no known size. Nil if no batch's unit converts.
    package func draws(of wanted: StockQuantity) -> [(batch: Batch, count: Count)]? {
        var (rest, draws) = (wanted.count, [(batch: Batch, count: Count)]())
        for batch in batches where rest > .zero {
            let held = (batch.quantity ?? StockQuantity(things: .one)).with(count: batch.left)
            guard let count = wanted.with(count: rest).count(in: held), count > .zero else { continue }
            draws.append((batch, min(count, batch.left)))
            rest = count <= batch.left ? .zero : rest - (held.count(in: wanted) ?? .zero)
        }
        return draws.isEmpty ? nil : draws
    }
}

extension Batch {
    /// What is left, for people. Nil for one thing of no known size.
    package static func amount(of batches: [Batch]) -> String? {
        if batches.count == 1, batches.first?.amount == nil, batches.first?.left == .one { return nil }
        return Amount.total(
            of: batches.map { batch in
                let isUntouched = batch.left == batch.quantity?.count ?? .one
                let left = (batch.quantity ?? StockQuantity(things: .one)).with(count: batch.left)
                return (isUntouched ? batch.amount : nil) ?? left.inHandyUnit.description
            })
    }
}

extension Records {
    /// By name.
    package func stock() throws -> [Stock] {
        try Dictionary(grouping: stockedBatches().filter { $0.left > .zero }, by: \.item)
            .map { try stock(of: item($0.key), in: $0.value) }
            .map { (key: Folding.key($0.name), stock: $0) }.sorted { $0.key < $1.key }.map(\.stock)
    }

    /// It has no batches once there is none left.
    package func stock(of id: ID<KnownItem>) throws -> Stock {
        let item = try survivor(of: id)
        return try stock(of: item, in: stockedBatches(of: item.id).filter { $0.left > .zero })
    }

    package func stock(holding batch: ID<Batch>) throws -> Stock {
        guard let item = try self.batch(batch.rawValue)?.item else { throw Problem.unknownItem }
        return try stock(of: item)
    }

    private func stock(of item: KnownItem, in batches: [Batch]) -> Stock {
        Stock(item: item.id, name: item.name, category: item.category, batches: batches)
    }
}
