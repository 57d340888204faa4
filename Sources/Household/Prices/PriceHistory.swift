import Foundation
import LarderCore
import SQLite

/// A price as the JSON API shows it.
package struct PricePaid: Encodable, Sendable {
    let store: ID<Store>
    let minor: Int
    let currency: Currency
    @Nullable var amount: String?
    let at: Date
    @Nullable var unitPrice: Quote.UnitPrice?
}

extension Records {
    private static let mostPrices = 1000

    /// In every store, the newest first.
    package func prices(of id: ID<KnownItem>) throws -> [PricePaid] {
        let item = try survivor(of: id).id
        return try fetchAll(
            Price.self,
            where:
                "item = \(item) AND state = \(Price.State.set) ORDER BY created DESC, id DESC LIMIT \(Self.mostPrices)"
        ).map {
            PricePaid(
                store: $0.store, minor: $0.minor, currency: $0.currency, amount: $0.amount, at: $0.at,
                unitPrice: $0.quote.unitPrice)
        }
    }
}
