import Foundation

extension Amount {
    /// Adds up amounts as people wrote them, in any order: "1 kg" and "500 g" give "1.5 kg", and "2 tbsp"
    /// and "100 g" give "100 g + 2 tbsp". Text that is no amount is listed as it is. Nil if there are none.
    package static func total(of texts: [String]) -> String? {
        // Sorted, so that not even an overflow depends on the order.
        let read = texts.sorted().map { (text: $0, amount: Amount($0)) }
        let amounts = read.compactMap(\.amount)
        let sums = amounts.count == 1 ? amounts : Total.of(amounts)
        let parts = sums.map(\.description) + read.filter { $0.amount == nil }.map(\.text)
        return parts.isEmpty ? nil : parts.joined(separator: " + ")
    }
}

/// Sums of amounts, in the units that a shopper would write.
private enum Total {
    /// Amounts add up exactly if these are equal.
    private enum Family: Hashable {
        case scale(Unit.Scale)
        case count(Unit?, packSize: Measure?)
        case vague(Unit?, packSize: Measure?)

        init(_ amount: Amount) {
            let unit = amount.measure.unit?.standard
            if amount.measure.quantity == .few {
                self = .vague(unit, packSize: amount.packSize)
            } else {
                self = unit?.size.map { .scale($0.scale) } ?? .count(unit, packSize: amount.packSize)
            }
        }
    }

    static func of(_ amounts: [Amount]) -> [Amount] {
        var families = Dictionary(grouping: amounts, by: Family.init)
        // Weights join weights and volumes volumes. No density is guessed to join the two.
        for (scale, metric) in [(Unit.Scale.poundWeight, Unit.g), (.cupVolume, .ml)] {
            guard let target = metric.size.map({ Family.scale($0.scale) }), let own = families[target],
                let foreign = families[.scale(scale)], let sum = metricSum(of: own + foreign, in: metric)
            else { continue }
            (families[target], families[.scale(scale)]) = ([Amount(measure: sum)], nil)
        }
        return families.values.flatMap { family in
            exactSum(of: family.map(\.measure)).map { Amount(measure: $0, packSize: family.first?.packSize) }
        }
        .sorted { (rank(of: $0.measure.unit), $0.description) < (rank(of: $1.measure.unit), $1.description) }
    }

    private static func rank(of unit: Unit?) -> Int {
        unit.flatMap(Unit.allCases.firstIndex) ?? -1
    }

    /// One measure in the largest fitting unit. Where none fits, as for a cup and a teaspoon, one for each unit.
    private static func exactSum(of measures: [Measure]) -> [Measure] {
        let units = Set(measures.map(\.unit)).sorted { rank(of: $0) < rank(of: $1) }
        let isDecimal = measures.contains { $0.notation == .decimal }
        let larger: [Unit?] = units.contains(.g) ? [.kg] : units.contains(.ml) ? [.l] : []
        for unit in larger + units {
            guard let sum = sum(of: measures, in: unit, isDecimal ? .decimal : .fraction) else { continue }
            let isOnlyChoice = units.allSatisfy { $0?.standard == unit?.standard }
            if isOnlyChoice || readsWell(sum, isSmallestUnit: unit == units.last) { return [sum] }
        }
        guard units.count > 1 else { return measures }
        return units.flatMap { unit in exactSum(of: measures.filter { $0.unit == unit }) }
    }

    private static func sum(of measures: [Measure], in unit: Unit?, _ notation: Number.Notation) -> Measure? {
        let sum = measures.dropFirst().reduce(measures.first?.converted(to: unit)) { $0?.adding($1) }
        return sum?.quantity.map(notation) { $0 }.map { Measure($0, unit) }
    }

    /// People write "1.25 kg", "1 1/8 cups" and "19 oz", but not "0.3 kg", "1 3/16 lb" or "49 tsp".
    private static func readsWell(_ sum: Measure, isSmallestUnit: Bool) -> Bool {
        guard let (low, high) = sum.quantity.bounds else { return false }
        return [low.value, high.value].allSatisfy { value in
            if sum.unit?.size?.scale.isMetric == true {
                return isSmallestUnit || value >= .one && 1000.isMultiple(of: value.denominator)
            }
            let isShort = [1, 2, 3, 4, 8].contains(value.denominator)
            return isSmallestUnit ? value.approximation < (sum.unit == .oz ? 160 : 48) : isShort
        }
    }

    /// Metric and US amounts together, in grams or millilitres. Only the sum is rounded, to three digits.
    private static func metricSum(of amounts: [Amount], in unit: Unit) -> Measure? {
        var (low, high) = (0.0, 0.0)
        for measure in amounts.map(\.measure) {
            guard let size = measure.unit?.metricSize, let bounds = measure.quantity.bounds else {
                return nil
            }
            low += bounds.low.value.approximation * size
            high += bounds.high.value.approximation * size
        }
        return Quantity(low: rounded(low), high: rounded(high), .decimal).map { Measure($0, unit) }
    }

    private static func rounded(_ value: Double) -> Fraction? {
        guard (0.001..<1e9).contains(value) else { return nil }
        let step = pow(10, log10(value).rounded(.down) - 2)
        return Fraction(Int(((value / step).rounded() * step * 100_000).rounded()), over: 100_000)
    }
}
