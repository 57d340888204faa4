/// A quantity of one unit, or a plain count: "2-3 cups", "400 g", "6".
struct Measure: Hashable, Sendable, CustomStringConvertible {
    let quantity: Quantity
    let unit: Unit?

    init(_ quantity: Quantity, _ unit: Unit? = nil) {
        self.quantity = quantity
        self.unit = unit
    }

    var description: String { [quantity.description, unitText].compactMap { $0 }.joined(separator: " ") }

    /// The unit, in the plural if the quantity calls for it.
    var unitText: String? { quantity.isPlural ? unit?.plural : unit?.rawValue }

    /// What is worked out from it is written in decimals if it was, or if it is metric.
    var notation: Number.Notation {
        quantity.isDecimal || unit?.size?.scale.isMetric == true ? .decimal : .fraction
    }

    func scaled(by factor: Fraction) -> Measure? {
        quantity.map(notation) { $0.multiplied(by: factor) }.map { Measure($0, unit) }
    }

    /// The same in another unit of its scale, exactly. Nil for any other unit.
    func converted(to other: Unit?) -> Measure? {
        if other?.standard == unit?.standard { return Measure(quantity, other) }
        guard let from = unit?.size, let to = other?.size, from.scale == to.scale,
            let ratio = Fraction(from.steps, over: to.steps)
        else { return nil }
        return Measure(quantity, other).scaled(by: ratio)
    }

    /// The sum in this measure's unit, or nil if there is no exact one.
    func adding(_ other: Measure) -> Measure? {
        other.converted(to: unit).flatMap { quantity.adding($0.quantity) }.map { Measure($0, unit) }
    }
}
