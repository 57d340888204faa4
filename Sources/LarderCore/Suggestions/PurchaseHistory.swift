import Foundation

/// What a household has bought, and from that what it is likely to need.
///
///     PurchaseHistory(baskets).suggestions(at: now, limit: 10)
///
/// `docs/suggestions.md` explains the method.
package struct PurchaseHistory: Sendable {
    /// An item that is worth scoring.
    package struct Candidate {
        package let suggestion: Suggestion
        /// A value for each of `Signal.allCases`.
        package let signals: [Double]

        var score: Double { zip(signals, Signal.allCases).reduce(0) { $0 + $1.0 * $1.1.weight } }
    }

    /// Purchases older than this do not matter.
    package static let span: TimeInterval = 365 * 86_400
    /// Timing is a small correction to habit, so nothing further down reaches the top.
    package static let usualCandidates = 60

    private let shops: [Basket]

    /// The order of the baskets makes no difference.
    package init(_ baskets: [Basket]) {
        shops = Basket.shops(of: baskets)
    }

    /// Items bought before, the likeliest to be needed at `now` first. What has only just been bought
    /// comes last, however usual it is.
    package func suggestions(at now: Date, limit: Int) -> [Suggestion] {
        let ranked = candidates(at: now, limit: max(limit, Self.usualCandidates))
            .map { (score: $0.score, suggestion: $0.suggestion) }
            .sorted { ($1.score, $0.suggestion.key) < ($0.score, $1.suggestion.key) }
            .map(\.suggestion)
        func isFresh(_ item: Suggestion) -> Bool {
            now.timeIntervalSince(item.lastBought) < Basket.shopLength
        }
        return Array((ranked.filter { !isFresh($0) } + ranked.filter(isFresh)).prefix(max(0, limit)))
    }

    /// The items that the household is most in the habit of buying.
    package func candidates(at now: Date, limit: Int = usualCandidates) -> [Candidate] {
        let shops = shops.filter { now.timeIntervalSince($0.time) <= Self.span }
        let outlook = Outlook(on: shops, at: now)
        var purchases: [String: [Int]] = [:]
        for (index, shop) in shops.enumerated() {
            for key in shop.keys { purchases[key, default: []].append(index) }
        }
        return purchases.map { (habit: outlook.habit(of: $1), key: $0, purchases: $1) }
            .sorted { ($1.habit, $0.key) < ($0.habit, $1.key) }
            .prefix(limit)
            .compactMap { _, key, purchases in
                Suggestion(key: key, boughtAt: purchases.map { shops[$0].time }).map { suggestion in
                    let signals = Signal.allCases.map { outlook.value(of: $0, for: purchases) }
                    return Candidate(suggestion: suggestion, signals: signals)
                }
            }
    }
}
