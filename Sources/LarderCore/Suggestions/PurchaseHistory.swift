import Foundation

/// What a household has bought, and from that what it is likely to need.
package struct PurchaseHistory: Sendable {
    /// Purchases older than this do not matter.
    package static let span: TimeInterval = 365 * 86_400

    private let shops: [Basket]

    /// The order of the baskets makes no difference.
    package init(_ baskets: [Basket]) {
        shops = Basket.shops(of: baskets)
    }

    /// Items bought before, the likeliest to be needed at `now` first.
    package func suggestions(at now: Date, limit: Int) -> [Suggestion] {
        var times: [String: [Date]] = [:]
        for shop in shops where now.timeIntervalSince(shop.time) <= Self.span {
            for key in Set(shop.keys) { times[key, default: []].append(shop.time) }
        }
        return times.compactMap(Suggestion.init)
            .sorted { ($1.purchases, $0.key) < ($0.purchases, $1.key) }
            .prefix(max(0, limit)).map(\.self)
    }
}
