import Foundation

/// What was bought on one trip.
package struct Basket: Sendable {
    let time: Date
    private(set) var keys: Set<String>

    /// Trips that begin within this time are one shop, as when two people split a list.
    static let shopLength: TimeInterval = 6 * 3_600

    /// A key is anything that tells one item from another, and may be given twice.
    package init(at time: Date, keys: [String]) {
        self.time = time
        self.keys = Set(keys)
    }

    /// One basket for each shop, oldest first, dated by its first trip.
    static func shops(of baskets: [Basket]) -> [Basket] {
        let usable = baskets.filter { !$0.keys.isEmpty && $0.time.timeIntervalSince1970.isFinite }
        var shops: [Basket] = []
        for basket in usable.sorted(by: { $0.time < $1.time }) {
            if let last = shops.last, basket.time.timeIntervalSince(last.time) < shopLength {
                shops[shops.count - 1].keys.formUnion(basket.keys)
            } else {
                shops.append(basket)
            }
        }
        return shops
    }
}
