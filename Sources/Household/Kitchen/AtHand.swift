import Foundation
import LarderCore

/// How the stock stands with one of a recipe's ingredients.
package struct AtHand: Encodable, Sendable {
    enum Share: String, Encodable {
        case enough, some
        case nothing = "none"
    }

    let item: ID<KnownItem>
    let name: String
    @Nullable var amount: String?
    let inStock: Share

    /// Stock in units that do not convert is taken for enough, and what is past its date is not there.
    init(_ wanted: WantedItem, among batches: [Batch], on day: CalendarDay) {
        let supplies = batches.map { Supply(.home, $0.remainder, expires: $0.expires) }
        let cover = Cover(of: wanted.want, from: supplies, on: day)
        (item, name) = (wanted.item, wanted.name)
        inStock =
            cover.purchases.isEmpty
            ? .enough : cover.claims.contains { $0.source == .home } ? .some : .nothing
        amount = StockQuantity.text(ofSum: wanted.want.quantities(beside: batches.compactMap(\.quantity)))
    }
}

/// What cooking took of an item that is in stock.
package struct TakenOut: Encodable, Sendable {
    let item: ID<KnownItem>
    let name: String
    /// Nil where only the cook can say: the recipe gives no amount, or none that converts.
    @Nullable var amount: String?
    let movements: [ID<Movement>]
}

extension Records {
    package func ingredientsAtHand(for recipe: StoredRecipe, scale: String, at now: Date) throws -> [AtHand] {
        let today = try today(at: now)
        return try Cookbook(self).wants(of: recipe.id, scale: scale).map {
            AtHand($0, among: try batchesLeft(of: $0.item), on: today)
        }
    }

    fileprivate func batchesLeft(of item: ID<KnownItem>) throws -> [Batch] {
        try stockedBatches(of: item).filter { $0.left > .zero }
    }
}

extension Transaction {
    /// Takes a recipe's ingredients out of the pantry, oldest first and no more than there is.
    package func takeOut(_ recipe: StoredRecipe, scale: String, except spared: Set<ID<KnownItem>>) throws
        -> [TakenOut]
    {
        try Cookbook(records).wants(of: recipe.id, scale: scale).compactMap { wanted in
            let batches = try records.batchesLeft(of: wanted.item)
            guard !batches.isEmpty, !spared.contains(wanted.item) else { return nil }
            var (taken, movements) = ([StockQuantity](), [ID<Movement>]())
            for quantity in wanted.want.quantities(beside: batches.compactMap(\.quantity)) {
                // "2 eggs" says nothing about a box of no known size.
                let stock = try records.stock(of: wanted.item)
                let sized = Stock(
                    item: stock.item, name: stock.name, category: stock.category,
                    batches: stock.batches.filter { $0.quantity != nil })
                for draw in sized.draws(of: quantity) ?? [] {
                    let use = UseStock(draw.count, of: draw.batch, at: now)
                    try apply(use)
                    movements.append(use.id)
                    taken.append(draw.batch.measure.with(count: draw.count).inHandyUnit)
                }
            }
            return TakenOut(
                item: wanted.item, name: wanted.name, amount: StockQuantity.text(ofSum: taken),
                movements: movements)
        }
    }
}
