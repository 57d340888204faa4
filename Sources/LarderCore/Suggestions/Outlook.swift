import Foundation

/// A household's shops as they look from one moment, which gives each item its signals.
///
/// An item is passed as its purchases: the indices of the shops that held it, oldest first, at least one.
struct Outlook {
    private struct Shop {
        /// In days.
        let age: Double
        let logSize: Double
        /// How much it still says about the household's habits.
        let relevance: Double
        /// How many chances it gave an item to be bought.
        let room: Double
    }

    /// Half-lives, in days and in shops.
    private static let habitDays = 120.0
    private static let recentDays = 30.0
    private static let recentShops = 5.0
    /// Past this size a shop grows by rare things, and a usual one gets no likelier.
    private static let fullShop = 30
    /// How far apart two hours, two weekdays and the logarithms of two gaps may be and still be alike.
    private static let hourSpread = 2.0
    private static let weekdaySpread = 0.8
    private static let gapSpread = 0.5
    /// Purchases imagined at the usual rate, so that one coincidence makes no habit.
    private static let imaginedPurchases = 2.0

    private let shops: [Shop]
    private let totalRoom: Double
    private let meanLogSize: Double
    /// How much longer than usual it has been since the last shop, as a logarithm.
    private let wait: Double
    /// How like now each shop was, from 0 to 1.
    private let hourLikeness: [Double]
    private let weekdayLikeness: [Double]

    /// Takes the shops oldest first. One that a wrong clock put in the future has just happened.
    init(on baskets: [Basket], at now: Date) {
        let ages = baskets.map { max(0, now.days(since: $0.time)) }
        shops = zip(ages, baskets).map { age, basket in
            Shop(
                age: age, logSize: log(Double(basket.keys.count)), relevance: exp2(-age / Self.habitDays),
                room: Double(min(basket.keys.count, Self.fullShop)))
        }
        totalRoom = shops.sum { $0.relevance * $0.room }
        meanLogSize = shops.mean { $0.logSize }
        let waits = zip(ages, ages.dropFirst()).map { log1p($0 - $1) }
        wait = waits.isEmpty ? 0 : log1p(ages[waits.count]) - waits.mean { $0 }
        hourLikeness = ages.map { Self.bell(($0 * 24).remainder(dividingBy: 24) / Self.hourSpread) }
        weekdayLikeness = ages.map { Self.bell($0.remainder(dividingBy: 7) / Self.weekdaySpread) }
    }

    /// The number of purchases, each counting for less as it ages.
    func habit(of purchases: [Int]) -> Double {
        purchases.sum { shops[$0].relevance }
    }

    func value(of signal: Signal, for purchases: [Int]) -> Double {
        let count = Double(purchases.count)
        let gap = shops[purchases[purchases.count - 1]].age
        switch signal {
        case .frequency: return log(count)
        case .frequencySquared: return log(count) * log(count)
        case .recentDays: return log(0.3 + purchases.sum { exp2(-shops[$0].age / Self.recentDays) })
        case .recentShops:
            return log(0.3 + purchases.sum { exp2(-Double(shops.count - 1 - $0) / Self.recentShops) })
        case .boughtThisWeek: return exp(-gap / 7)
        case .notYetDue:
            let interval = (shops[0].age + 1) / count
            return exp(-2 * gap / interval)
        case .smallShops: return meanLogSize - purchases.mean { shops[$0].logSize }
        case .smallShopsAfterLongWait: return value(of: .smallShops, for: purchases) * wait
        case .timeOfDay: return lift(of: purchases, on: hourLikeness)
        case .weekday: return lift(of: purchases, on: weekdayLikeness)
        case .sameGap: return lift(of: purchases, on: likeness(toGap: gap, of: purchases))
        }
    }

    /// The logarithm of the purchases on shops like today's, over what their sizes alone would explain.
    private func lift(of purchases: [Int], on likeness: [Double]) -> Double {
        let observed = purchases.sum { likeness[$0] * shops[$0].relevance }
        let room = shops.indices.sum { likeness[$0] * shops[$0].relevance * shops[$0].room }
        let expected = habit(of: purchases) * room / totalRoom
        return log((observed + Self.imaginedPurchases) / (expected + Self.imaginedPurchases))
    }

    /// For each shop, how like `gap` the time was that had then passed since the item was last bought.
    private func likeness(toGap gap: Double, of purchases: [Int]) -> [Double] {
        let today = log1p(gap)
        var likeness = Array(repeating: 0.0, count: shops.count)
        for (last, next) in zip(purchases, purchases.dropFirst() + [shops.count - 1]) {
            for shop in stride(from: last + 1, through: next, by: 1) {
                let then = log1p(shops[last].age - shops[shop].age)
                likeness[shop] = Self.bell((then - today) / Self.gapSpread)
            }
        }
        return likeness
    }

    private static func bell(_ distance: Double) -> Double { exp(-distance * distance / 2) }
}

extension Collection {
    fileprivate func sum(of term: (Element) -> Double) -> Double { reduce(0) { $0 + term($1) } }
    fileprivate func mean(of term: (Element) -> Double) -> Double {
        sum(of: term) / Double(Swift.max(1, count))
    }
}
