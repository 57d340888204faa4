/// How many of a unit are in stock: exact, and never below zero. A result whose terms are too long to hold
/// is rounded to four decimals.
package struct Count: RawRepresentable, Codable, Hashable, Comparable, Sendable {
    /// Nil for zero.
    let value: Fraction?

    package static let zero = Count(nil)
    package static let one = Count(.one)

    init(_ value: Fraction?) {
        self.value = value
    }

    init(about number: Double) {
        let parts = number < 100_000 ? 10_000 : 1
        value = Fraction(Int((min(max(number, 0), 1e9) * Double(parts)).rounded()), over: parts)
    }

    /// "0", "3" or "227/1000".
    package init?(rawValue: String) {
        value = Fraction(terms: rawValue)
        guard value != nil || rawValue == "0" else { return nil }
    }

    package var rawValue: String { value?.scaleText ?? "0" }
    var approximation: Double { value?.approximation ?? 0 }

    package static func < (left: Count, right: Count) -> Bool {
        guard let more = right.value else { return false }
        return left.value.map { $0 < more } ?? true
    }

    package static func + (left: Count, right: Count) -> Count {
        guard let one = left.value, let other = right.value else { return max(left, right) }
        return one.adding(other).map(Count.init) ?? Count(about: left.approximation + right.approximation)
    }

    package static func - (left: Count, right: Count) -> Count {
        guard right < left, let one = left.value else { return .zero }
        guard let other = right.value else { return left }
        let rest = Fraction(
            one.numerator * other.denominator - other.numerator * one.denominator,
            over: one.denominator * other.denominator)
        return rest.map(Count.init) ?? Count(about: left.approximation - right.approximation)
    }
}
