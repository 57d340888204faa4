import Foundation
import LarderCore
import SQLite

let priceChanges: [any Change.Type] = [SetPrice.self, SetCurrency.self]

/// Says what a line costs as a whole. Without `minor`, it takes that back.
package struct SetPrice: Change {
    package static let kind = "setPrice"
    let store: ID<Store>
    let needs: [ID<Need>]
    let minor: Int?
    let currency: Currency
    /// Milliseconds since 1970 by the device's clock.
    let at: Double

    package init(_ minor: Int?, _ currency: Currency, for line: Line, in store: ID<Store>, at time: Date) {
        (self.store, self.minor, self.currency) = (store, minor, currency)
        needs = line.needs.map(\.id)
        at = time.milliseconds
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let store = try transaction.records.store(store)
        let needs = try transaction.needs(needs)
        for need in needs { try clearPrice(of: need, in: store.id, transaction) }
        guard let minor, let oldest = needs.first else { return .applied }
        guard (0...Quote.mostMinorUnits).contains(minor) else {
            throw Problem(
                code: "invalid_price", cause: "A price cannot be negative, or have more than 12 digits.",
                remedy: "Correct it, and send it again.")
        }
        if try transaction.records.currency() == nil { try transaction.setCurrency(currency) }
        try transaction.save(
            Price(
                id: "\(store.id.rawValue)/\(oldest.id.rawValue)", created: transaction.version,
                store: store.id,
                need: oldest.id, item: oldest.item, minor: minor, currency: currency,
                amount: Line.total(of: needs.map(\.amount)), at: Date(deviceMilliseconds: at), state: .set))
        return .applied
    }

    private func clearPrice(of need: Need, in store: ID<Store>, _ transaction: Transaction) throws {
        try transaction.database.execute(
            """
            UPDATE price INDEXED BY price_by_need SET version = \(transaction.version), state = \(Price.State.cleared)
            WHERE household = \(transaction.household) AND item = \(need.item) AND store = \(store) AND need = \(need.id)
            """)
    }
}

/// Prices keep the currency that they were paid in, and only those in the household's are used.
package struct SetCurrency: Change {
    package static let kind = "setCurrency"
    let currency: Currency

    package init(currency: Currency) {
        self.currency = currency
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.setCurrency(currency)
        return .applied
    }
}
