/// An exact number, and whether people write it as "1 1/2" or as "1.5".
struct Number: Hashable, Sendable, CustomStringConvertible {
    enum Notation: Sendable { case fraction, decimal }

    let value: Fraction
    /// Decimal only if there are decimals to write, so that numbers that look the same are equal.
    let notation: Notation

    static let one = Number(.one)

    init(_ value: Fraction, _ notation: Notation = .fraction) {
        self.value = value
        self.notation =
            notation == .decimal && value.denominator > 1 && value.decimalText != nil ? .decimal : .fraction
    }

    var description: String {
        switch notation {
        case .fraction: value.mixedText
        case .decimal: value.decimalText ?? value.mixedText
        }
    }
}
