/// How much an amount is, near enough to compare prices by. Two extents compare if they have one dimension.
package struct Extent: Codable, Equatable, Sendable {
    static let count = "count"

    /// "weight", "volume", "count", or a unit that converts into none of these.
    let dimension: String
    let size: Double

    /// Nil if the text is no amount, or does not say how many. A range counts as its middle.
    package init?(_ text: String?) {
        guard let amount = text.flatMap(Amount.init) else { return nil }
        self.init(amount)
    }

    init?(_ amount: Amount) {
        guard let quantity = amount.measure.quantity.middle else { return nil }
        let each = Extent(one: amount.pricedUnit)
        dimension = each.dimension
        size = quantity * (amount.packSize?.quantity.middle ?? 1) * each.size
    }

    init(one unit: Unit?) {
        switch (unit?.size, unit?.metricSize) {
        case (let steps?, let metric?):
            (dimension, size) = (
                [.metricWeight, .poundWeight].contains(steps.scale) ? "weight" : "volume", metric
            )
        case (let steps?, nil):
            (dimension, size) = (Unit.gallon.rawValue, Double(steps.steps))
        case (nil, _):
            (dimension, size) = (unit?.standard.rawValue ?? Self.count, 1)
        }
    }
}

extension Amount {
    /// Packs are priced by what they hold.
    var pricedUnit: Unit? { (packSize ?? measure).unit }
}

extension Quantity {
    fileprivate var middle: Double? {
        bounds.map { ($0.low.value.approximation + $0.high.value.approximation) / 2 }
    }
}
