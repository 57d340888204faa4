/// One quantity in an amount. `amounts.js` has its fields as `Measure`.
struct KitchenMeasure: Codable, Equatable, Sendable {
    private let low: Fraction?
    private let high: Fraction?
    let unit: Unit?
    /// What stands between the number and the unit, such as "heaped".
    let between: String?
    /// What each of the things counted holds.
    var pack: String?
    /// True if it is written in decimals.
    private let decimal: Bool?
    /// True if it says an earlier quantity again, as in "1 cup (190 g)".
    var echo: Bool?

    init(_ measure: Measure, between: String? = nil, pack: String? = nil) {
        let bounds = measure.quantity.bounds
        low = bounds?.low.value
        high = bounds?.high.value == low ? nil : bounds?.high.value
        decimal = measure.quantity.isDecimal ? true : nil
        (unit, self.between, self.pack) = (measure.unit, between, pack)
    }

    /// A range counts as its upper end.
    var most: Fraction? { high ?? low }

    func text(scaledBy factor: Fraction) -> String {
        wording(scaledBy: factor, between: between).text
    }

    /// Whether what it counts takes the singular. Nil if it has a unit, which takes the number instead.
    func isSingular(scaledBy factor: Fraction) -> Bool? {
        guard unit == nil, pack == nil, let most else { return nil }
        return most.approximation * factor.approximation < 1 || text(scaledBy: factor) == "1"
    }

    /// Without remarks. Exact where that reads well, so that needs add up to the right sum.
    func listText(scaledBy factor: Fraction) -> String {
        let size = pack.map { "× \($0)" }
        if factor == .one,
            let quantity = Quantity(low: low, high: high ?? low, decimal == true ? .decimal : .fraction)
        {
            let measure = Measure(quantity, unit)
            return [quantity.description, size, measure.unitText].compactMap { $0 }.joined(separator: " ")
        }
        return wording(scaledBy: factor, between: size).text
    }

    private func wording(scaledBy factor: Fraction, between: String?) -> Wording {
        Wording(
            ends: [low, high].compactMap { $0.map { $0.approximation * factor.approximation } }, unit: unit,
            between: between, isDecimal: decimal == true)
    }
}
