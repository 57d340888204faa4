import Foundation

/// Numbers as a cook writes them, the same as `numerals.js`. They are only shown, so that no product of an
/// exact amount and an exact factor is too large or too fine.
extension Double {
    /// More than a product's rounding error, and less than anything that can be measured.
    static let slack = 1e-9

    private var isWhole: Bool { abs(self - rounded()) < .slack }
    private var digits: String { self < 1e18 ? String(Int64(self)) : String(format: "%.0f", self) }

    /// Whether it is a whole number of halves, thirds or whatever `parts` names.
    func isIn(_ parts: Double...) -> Bool {
        parts.contains { (self * $0).isWhole && self * $0 > 0.5 }
    }

    /// The nearest whole number of any of those parts.
    func nearest(_ parts: Double...) -> Double {
        parts.map { (self * $0 + .slack).rounded() / $0 }.reduce(.infinity) { best, next in
            abs(next - self) < abs(best - self) - .slack ? next : best
        }
    }

    /// "1 1/2". Exact in halves, thirds, quarters and eighths, or else the nearest. Never 0.
    var fractionText: String {
        if self < 0.22 { return "1/\((1 / self).rounded().digits)" }
        let near =
            self >= 20 ? nearest(1) : self >= 10 ? nearest(2) : self >= 1 ? nearest(4, 3) : nearest(4, 3, 8)
        let shown = isIn(8, 3) ? self : near
        let bottom = [1, 2, 3, 4].first { shown.isIn($0) } ?? 8
        let count = (shown * bottom).rounded()
        let (whole, top) = ((count / bottom).rounded(.down), count.truncatingRemainder(dividingBy: bottom))
        return [whole > 0 ? whole.digits : nil, top > 0 ? "\(top.digits)/\(bottom.digits)" : nil]
            .compactMap { $0 }.joined(separator: " ")
    }

    /// "343", "12.5", "0.63": no finer than kitchen scales, unless a digit more makes it exact.
    func decimalText(finer: Int = 0) -> String {
        var places = finer + (self >= 10 ? 0 : 1)
        var size = self
        while size < 1, places < 12 { (size, places) = (size * 10, places + 1) }
        if self < 100, (self * pow(10, Double(places + 1))).isWhole { places += 1 }
        let count = Swift.max((self * pow(10, Double(places)) + .slack).rounded(), 1).digits
        let padded = String(repeating: "0", count: Swift.max(places + 1 - count.count, 0)) + count
        var decimals = padded.suffix(places)
        while decimals.last == "0" { decimals.removeLast() }
        return padded.dropLast(places) + (decimals.isEmpty ? "" : ".\(decimals)")
    }
}
