/// A quantity in the unit that a cook would choose. `measures.js` is the same, and
/// Tests/Cases/recipe-amounts.json holds the two together.
struct Wording {
    /// One number, or the two of a range.
    let ends: [Double]
    let unit: Unit?
    let between: String?
    let isDecimal: Bool

    var text: String {
        let steps = Double(unit?.size?.steps ?? 1)
        switch unit {
        case .g?, .kg?: return metric(ends.map { $0 * (steps / 1000) }, .g, .kg)
        case .ml?, .l?: return metric(ends.map { $0 * steps }, .ml, .l)
        case .mg?, .cl?, .dl?, .cm?, .mm?: return phrase(ends, unit) { $0.decimalText() }
        case .cup? where between == nil, .tbsp? where between == nil, .tsp? where between == nil:
            return spoons(ends.map { $0 * steps })
        case _ where ends.allSatisfy { $0.isIn(4) }: return phrase(ends, unit)
        case _ where isDecimal: return phrase(ends, unit) { $0.decimalText() }
        case .quart? where between == nil, .gallon? where between == nil:
            return spoons(ends.map { $0 * steps })
        case .lb? where between == nil: return pounds(ends.map { $0 * steps })
        default: return phrase(ends, unit)
        }
    }

    private func phrase(_ ends: [Double], _ unit: Unit?, numeral: (Double) -> String = \.fractionText)
        -> String
    {
        let (low, high) = (numeral(ends.first ?? 1), numeral(ends.last ?? 1))
        let isOne = high == "1" || high.hasPrefix("0.") || high.contains("/") && !high.contains(" ")
        return [low == high ? low : "\(low)-\(high)", between, isOne ? unit?.rawValue : unit?.plural]
            .compactMap { $0 }.joined(separator: " ")
    }

    private func metric(_ ends: [Double], _ small: Unit, _ large: Unit) -> String {
        guard ends.allSatisfy({ $0 > 1000 - .slack }) else { return phrase(ends, small) { $0.decimalText() } }
        return phrase(ends.map { $0 / 1000 }, large) { $0.decimalText(finer: 1) }
    }

    private func pounds(_ ounces: [Double]) -> String {
        guard let least = ounces.first, least >= 16 else { return phrase(ounces, .oz) }
        let whole = least.nearest(1)
        let rest = whole.truncatingRemainder(dividingBy: 16)
        if ounces.count > 1 || rest.truncatingRemainder(dividingBy: 4) == 0 {
            return phrase(ounces.map { ($0 / 16).nearest(4) }, .lb)
        }
        return "\(phrase([(whole - rest) / 16], .lb)) \(phrase([rest], .oz))"
    }

    private func spoons(_ teaspoons: [Double]) -> String {
        let (cups, spoons) = (teaspoons.map { $0 / 48 }, teaspoons.map { $0 / 3 })
        let (least, most) = ((teaspoons.first ?? 0) + .slack, (teaspoons.last ?? 0) + .slack)
        if most < 1.0 / 32 { return "a pinch" }
        if cups.allSatisfy({ $0.isIn(3, $0 > 1 ? 8 : 4) }) { return phrase(cups, .cup) }
        let fitsSpoons = (3..<48).contains(least)
        if fitsSpoons, spoons.allSatisfy({ $0.isIn(2) }) { return phrase(spoons, .tbsp) }
        if least < 6 { return phrase(teaspoons, .tsp) }
        if teaspoons.count > 1 || least >= 192 {
            return fitsSpoons ? phrase(spoons.map { $0.nearest(2) }, .tbsp) : phrase(cups, .cup)
        }
        // No one measure holds it, so it takes two, and the smaller is rounded.
        let isJustOver = least.truncatingRemainder(dividingBy: 12) < 3 && teaspoons[0].isIn(1)
        let (step, size): (Double, Double) = least >= 24 ? (12, isJustOver ? 1 : 3) : (3, 1)
        let rounded = (least / size).nearest(least < 12 ? 2 : 1) * size
        let rest = rounded.truncatingRemainder(dividingBy: step)
        let isCups = (rounded - rest).truncatingRemainder(dividingBy: 12) == 0
        let first = isCups ? phrase([(rounded - rest) / 48], .cup) : phrase([(rounded - rest) / 3], .tbsp)
        return rest == 0 ? first : "\(first) + \(phrase([rest / size], size == 3 ? .tbsp : .tsp))"
    }
}
