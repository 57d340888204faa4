/// Some of an item, at home or on a list, that meals lay claim to.
package struct Supply: Sendable {
    package enum Source: Sendable {
        case home, listed
        /// About to be added.
        case new
    }

    package let source: Source
    /// What no meal has claimed yet. Nil if its size is not known.
    package fileprivate(set) var quantity: StockQuantity?
    /// The place among the meals of the one that it was got for.
    let owner: Int?
    let expires: CalendarDay?
    /// Whether it is in the basket of a trip that is not finished.
    let isTicked: Bool

    package init(
        _ source: Source, _ quantity: StockQuantity?, owner: Int? = nil, expires: CalendarDay? = nil,
        isTicked: Bool = false
    ) {
        (self.source, self.quantity, self.owner) = (source, quantity, owner)
        (self.expires, self.isTicked) = (expires, isTicked)
    }

    /// What was just bought, or bought for a meal, is not asked for again because of its date.
    fileprivate func isSpoiled(by date: CalendarDay) -> Bool {
        (expires ?? date) < date && owner == nil && !isTicked
    }
}

/// How one meal stands with one item, by the rules of `Web/screens/kitchen/claims.js`.
package struct Cover: Sendable {
    package struct Claim: Sendable {
        package let source: Supply.Source
        /// Nil where the recipe gives none.
        package let quantity: StockQuantity?
    }

    package private(set) var claims: [Claim] = []
    package private(set) var purchases: [StockQuantity?] = []
    /// What the meals after this one find.
    package private(set) var supplies: [Supply]
    private let place: Int
    private let date: CalendarDay

    /// A pound is wanted and 450 g are there: across systems, this share short is not worth buying.
    private static let slack = 0.02

    /// Takes what the meal at `place` wants out of the supplies, and adds to them what has to be bought. That is
    /// shared out just as it will be once it is listed, which is why asking again finds nothing more to buy.
    package init(
        of want: Want, from supplies: [Supply], place: Int = 0, on date: CalendarDay, mayBuy: Bool = true
    ) {
        (self.supplies, self.place, self.date) = (supplies, place, date)
        for wanted in want.quantities(beside: supplies.filter { $0.owner == nil }.compactMap(\.quantity)) {
            claim(wanted, mayBuy: mayBuy)
        }
        guard want.parts.isEmpty else { return }
        if sound.isEmpty && mayBuy { buy(nil) }
        if let first = sound.first {
            claims.append(Claim(source: self.supplies[first].source, quantity: nil))
        }
    }

    /// The places of the supplies that keep until the meal: its own, then those at home, then the rest.
    private var sound: [Int] {
        func rank(_ supply: Supply) -> Int {
            if supply.owner == place { return -2 }
            return supply.source == .home ? -1 : (supply.owner ?? -1) + 1
        }
        return supplies.indices.filter { !supplies[$0].isSpoiled(by: date) }
            .sorted { (rank(supplies[$0]), $0) < (rank(supplies[$1]), $1) }
    }

    /// Without what was got for a later meal.
    private var open: [Int] { sound.filter { (supplies[$0].owner ?? -1) <= place } }

    private mutating func buy(_ quantity: StockQuantity?) {
        purchases.append(quantity)
        supplies.append(Supply(.new, quantity, owner: place))
    }

    private mutating func claim(_ wanted: StockQuantity, mayBuy: Bool) {
        let rest = wanted.with(count: shares(of: wanted).rest)
        // What cannot be compared is assumed to be enough.
        let unlike = open.map { supplies[$0] }.first { supply in
            guard (supply.owner ?? place) == place, supply.source != .new else { return false }
            return supply.quantity.map { $0.count > .zero && $0.count(in: wanted) == nil } ?? true
        }
        if rest.count > .zero && unlike == nil && mayBuy { buy(rest.buyable) }
        for (index, count) in shares(of: wanted).shares {
            guard let held = supplies[index].quantity else { continue }
            let taken = wanted.with(count: count)
            // Converting there and back must not leave a crumb.
            let left =
                held.count(in: wanted) == count ? Count.zero : held.count - (taken.count(in: held) ?? .zero)
            supplies[index].quantity = held.with(count: left)
            claims.append(Claim(source: supplies[index].source, quantity: taken))
        }
        if rest.count > .zero, let unlike { claims.append(Claim(source: unlike.source, quantity: rest)) }
    }

    /// Takes nothing yet.
    private func shares(of wanted: StockQuantity) -> (shares: [(Int, Count)], rest: Count) {
        var (shares, rest, slack) = ([(Int, Count)](), wanted.count, 0.0)
        for index in open {
            guard let held = supplies[index].quantity, let there = held.count(in: wanted) else { continue }
            let count = min(rest, there)
            guard count > .zero else { continue }
            shares.append((index, count))
            rest = rest - count
            if let from = held.scale, let to = wanted.scale, from != to {
                slack = wanted.count.approximation * Self.slack
            }
        }
        return (shares, rest.approximation > slack ? rest : .zero)
    }
}

extension StockQuantity {
    fileprivate var scale: Unit.Scale? { (pack?.unit ?? unit)?.size?.scale }
}
