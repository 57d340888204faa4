/// An exact positive number, in lowest terms.
package struct Fraction: Hashable, Comparable, Sendable {
    let numerator: Int
    let denominator: Int

    /// Keeps every product of two terms, and the sum of two such products, inside 64 bits.
    private static let largestTerm = 1_000_000_000

    package init?(_ numerator: Int, over denominator: Int = 1) {
        guard numerator > 0, denominator > 0 else { return nil }
        var (divisor, rest) = (numerator, denominator)
        while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
        self.numerator = numerator / divisor
        self.denominator = denominator / divisor
        guard max(self.numerator, self.denominator) <= Self.largestTerm else { return nil }
    }

    private init(whole: Int) {
        (numerator, denominator) = (whole, 1)
    }

    static let one = Fraction(whole: 1)

    var approximation: Double { Double(numerator) / Double(denominator) }

    package static func < (left: Fraction, right: Fraction) -> Bool {
        left.numerator * right.denominator < right.numerator * left.denominator
    }

    /// Nil if the result is too large or too fine to hold, as with the other operations.
    func adding(_ other: Fraction) -> Fraction? {
        Fraction(
            numerator * other.denominator + other.numerator * denominator,
            over: denominator * other.denominator)
    }

    func multiplied(by other: Fraction) -> Fraction? {
        Fraction(numerator * other.numerator, over: denominator * other.denominator)
    }

    func divided(by other: Fraction) -> Fraction? {
        Fraction(numerator * other.denominator, over: denominator * other.numerator)
    }

    /// "3", "2/3" or "1 1/2".
    var mixedText: String {
        let (whole, rest) = numerator.quotientAndRemainder(dividingBy: denominator)
        if rest == 0 { return "\(whole)" }
        return (whole == 0 ? "" : "\(whole) ") + "\(rest)/\(denominator)"
    }

    /// "1.75", or nil if six decimals cannot say it exactly.
    var decimalText: String? {
        let million = 1_000_000
        guard million.isMultiple(of: denominator) else { return nil }
        let (whole, rest) = numerator.quotientAndRemainder(dividingBy: denominator)
        var decimals = String(million + rest * (million / denominator)).dropFirst()
        while decimals.last == "0" { decimals.removeLast() }
        return decimals.isEmpty ? "\(whole)" : "\(whole).\(decimals)"
    }
}
