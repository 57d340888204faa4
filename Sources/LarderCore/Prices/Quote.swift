/// What an amount of something cost, in whole minor units such as cents. All else is derived from that.
package struct Quote: Sendable {
    package struct UnitPrice: Encodable, Equatable, Sendable {
        /// Not rounded, since a thing may cost less than a cent.
        package let minor: Double
        /// Nil for "each".
        package let per: String?
    }

    package static let mostMinorUnits = 1_000_000_000_000

    let minor: Int
    let amount: String?

    package init(_ minor: Int, for amount: String?) {
        self.minor = minor
        self.amount = amount
    }

    /// In the unit that a shelf label would use. Nil without an amount to divide by.
    package var unitPrice: UnitPrice? {
        guard let amount = amount.flatMap(Amount.init), let extent = Extent(amount) else { return nil }
        let unit = amount.pricedUnit?.onShelfLabels
        return UnitPrice(minor: Double(minor) * Extent(one: unit).size / extent.size, per: unit?.rawValue)
    }

    /// What another amount would cost. Where the two do not compare, it is taken to be the same purchase.
    /// `Tests/Cases/prices.json` holds the web app to the same results.
    package func cost(of other: String?) -> Int {
        guard other != amount, let wanted = Extent(other) else { return minor }
        let priced = amount == nil ? Extent(one: nil) : Extent(amount)
        guard let priced, priced.dimension == wanted.dimension else { return minor }
        return Int(min((Double(minor) * wanted.size / priced.size).rounded(), Double(Self.mostMinorUnits)))
    }
}

extension Unit {
    fileprivate var onShelfLabels: Unit {
        switch size?.scale {
        case .metricWeight: .kg
        case .poundWeight: .lb
        case .metricVolume: .l
        case .cupVolume: metricSize == nil ? self : .fluidOunce
        case nil: standard
        }
    }
}
