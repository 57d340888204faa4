/// An amount as the pantry counts it. `Web/screens/pantry/quantities.js` converts by the same rules, and
/// `Tests/Cases/stock-units.json` holds the two together.
package struct StockQuantity: Codable, Hashable, Sendable, CustomStringConvertible {
    struct Pack: Codable, Hashable, Sendable {
        let count: Fraction
        let unit: Unit
    }

    package var count: Count
    private(set) var unit: Unit?
    /// What each of the things counted holds.
    let pack: Pack?

    private enum CodingKeys: CodingKey { case count, unit, pack }

    /// Things of no known size.
    package init(things count: Count) {
        (self.count, unit, pack) = (count, nil, nil)
    }

    init(_ count: Count, _ unit: Unit?, pack: Pack? = nil) {
        (self.count, self.unit, self.pack) = (count, unit, pack)
    }

    /// Nil if the text is no amount, or does not say how many. A range counts as its upper end.
    package init?(_ text: String?) {
        guard let amount = text.flatMap(Amount.init), let most = amount.measure.quantity.bounds?.high else {
            return nil
        }
        (count, unit) = (Count(most.value), amount.measure.unit)
        pack = amount.packSize.flatMap { size in
            size.unit.flatMap { unit in size.quantity.bounds.map { Pack(count: $0.high.value, unit: unit) } }
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(count, forKey: .count)
        try fields.encode(unit, forKey: .unit)
        try fields.encodeIfPresent(pack, forKey: .pack)
    }

    package var hasUnit: Bool { unit != nil }

    /// How many things `left` of this is. What was weighed or measured came as one pack, and a part counts.
    package func packs(in left: Count) -> Count {
        guard pack == nil, unit?.size != nil, count > .zero else { return left }
        return Count(about: (left.approximation / count.approximation - 1e-9).rounded(.up))
    }

    /// In a spelling that `Amount` reads.
    package var description: String {
        func measure(_ value: Fraction, _ unit: Unit?) -> Measure {
            Measure(.exact(Number(value, unit?.size?.scale.isMetric == true ? .decimal : .fraction)), unit)
        }
        guard let value = count.value else { return "0" }
        return Amount(measure: measure(value, unit), packSize: pack.map { measure($0.count, $0.unit) })
            .description
    }

    /// "700 g" for what is left of a kilo, as the app shows it.
    package var inHandyUnit: StockQuantity {
        guard count < .one, let smaller = unit.flatMap({ [Unit.kg: Unit.g, .l: .ml][$0] }) else {
            return self
        }
        var small = self
        small.unit = smaller
        return small.with(count: count(in: small) ?? .zero)
    }

    package func with(count: Count) -> StockQuantity {
        var other = self
        other.count = count
        return other
    }

    /// How many of the other's unit this is, or nil if only a guess could say. Packs convert by what they
    /// hold, and a can is a can unless both sizes are known.
    package func count(in other: StockQuantity) -> Count? {
        if unit?.standard == other.unit?.standard && (pack == nil || other.pack == nil) { return count }
        let (from, to) = (pack?.unit ?? unit, other.pack?.unit ?? other.unit)
        let (own, others) = (pack?.count ?? .one, other.pack?.count ?? .one)
        let packs = count.approximation * own.approximation / others.approximation
        guard let step = Measure(.one, from).converted(to: to)?.quantity.bounds?.low.value else {
            guard let (from, to) = Self.metricSizes(from, to) else { return nil }
            return Count(about: packs * from / to)
        }
        let exact = own.multiplied(by: step)?.divided(by: others).flatMap { count.value?.multiplied(by: $0) }
        return exact.map(Count.init) ?? Count(about: packs * step.approximation)
    }

    /// Nil unless both are weights or both are volumes.
    private static func metricSizes(_ one: Unit?, _ other: Unit?) -> (Double, Double)? {
        guard let first = one?.metricSize, let second = other?.metricSize,
            Extent(one: one).dimension == Extent(one: other).dimension
        else { return nil }
        return (first, second)
    }
}
