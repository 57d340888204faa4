/// How many of a unit.
enum Quantity: Hashable, Sendable, CustomStringConvertible {
    case exact(Number)
    /// The first is the smaller.
    case range(Number, Number)
    case few

    static let one = Quantity.exact(.one)

    /// The least and the most that it can be, or nil if it does not say.
    var bounds: (low: Number, high: Number)? {
        switch self {
        case .exact(let number): (number, number)
        case .range(let low, let high): (low, high)
        case .few: nil
        }
    }

    var isPlural: Bool { bounds.map { $0.high.value > .one } ?? true }

    var isDecimal: Bool {
        bounds.map { $0.low.notation == .decimal || $0.high.notation == .decimal } ?? false
    }

    var description: String {
        switch self {
        case .exact(let number): number.description
        case .range(let low, let high): "\(low)-\(high)"
        case .few: "a few"
        }
    }

    /// Changes both bounds. Nil if either cannot be changed.
    func map(_ notation: Number.Notation, _ change: (Fraction) -> Fraction?) -> Quantity? {
        guard let (low, high) = bounds else { return self }
        return Quantity(low: change(low.value), high: change(high.value), notation)
    }

    /// Nil if the sum is too large to hold, or if either is only "a few".
    func adding(_ other: Quantity) -> Quantity? {
        guard let own = bounds, let added = other.bounds else { return nil }
        return Quantity(
            low: own.low.value.adding(added.low.value), high: own.high.value.adding(added.high.value),
            isDecimal ? .decimal : .fraction)
    }
}

extension Quantity {
    init?(low: Fraction?, high: Fraction?, _ notation: Number.Notation) {
        guard let low, let high else { return nil }
        self =
            low == high
            ? .exact(Number(low, notation)) : .range(Number(low, notation), Number(high, notation))
    }
}
