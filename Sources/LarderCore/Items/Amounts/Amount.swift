/// How much of something: "2 lb", "4-6", "3 × 400 g tins", "1 cup (190 g)". Its text reads back as the
/// same amount.
package struct Amount: Hashable, Sendable, CustomStringConvertible {
    var measure: Measure
    /// What each of the things counted holds.
    var packSize: Measure?
    /// The pack size in another unit, or else the measure. It is never added to them.
    var secondMeasure: Measure?

    /// The number, or the lower end of a range. Nil for "a few".
    package var quantity: Double? { measure.quantity.bounds?.low.value.approximation }

    /// The upper end of a range.
    package var quantityMax: Double? {
        if case .range(_, let high) = measure.quantity { high.value.approximation } else { nil }
    }

    /// In the singular, and "can" for a tin.
    package var unitName: String? { measure.unit?.standard.rawValue }
    package var packSizeText: String? { packSize?.description }
    package var secondMeasureText: String? { secondMeasure?.description }

    package var description: String {
        let second = secondMeasure.map { "(\($0))" }
        let parts =
            switch packSize {
            case nil: [measure.description, second]
            case let size? where size.unit == nil && measure.quantity == .one:
                [size.description, measure.unitText]
            case let size?: ["\(measure.quantity) × \(size)", second, measure.unitText]
            }
        return parts.compactMap { $0 }.joined(separator: " ")
    }

    /// Exactly `factor` times as much, in packs of the same size. Nil if that is too large or too fine to hold.
    package func scaled(by factor: Fraction) -> Amount? {
        guard let measure = measure.scaled(by: factor) else { return nil }
        let second = packSize == nil ? secondMeasure?.scaled(by: factor) : secondMeasure
        return Amount(measure: measure, packSize: packSize, secondMeasure: second)
    }
}

extension Amount {
    /// Nil unless the text is an amount and nothing else.
    package init?(_ text: String) {
        var reader = AmountReader(Tokens(TypedText.tidied(text)))
        guard let amount = reader.amount(), reader.isAtEnd, reader.asides.isEmpty else { return nil }
        self = amount
    }
}
