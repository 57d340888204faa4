extension StockQuantity {
    /// How many times over another recipe is made, for "1 recipe pizza dough".
    package var recipes: Fraction? { unit == .recipe ? count.value : nil }

    /// What plus moves a batch by: one of what is counted, or all that was bought of what is weighed or measured.
    package var step: Count { pack == nil && unit?.size != nil ? count : .one }

    /// No less than this, and no finer than one can buy or measure: whole things, whole grams, eighths or
    /// thirds of a cup.
    var buyable: StockQuantity {
        guard let unit, !unit.counts else { return with(count: count.roundedUp(toPartsOf: 1)) }
        guard let scale = unit.size?.scale, scale.isMetric else {
            return StockQuantity(min(count.roundedUp(toPartsOf: 8), count.roundedUp(toPartsOf: 3)), unit)
        }
        let small = StockQuantity(.one, scale == .metricWeight ? .g : .ml)
        let large = StockQuantity(.one, scale == .metricWeight ? .kg : .l)
        let exact = count(in: small) ?? count
        let rounded = small.with(count: exact.roundedUp(toPartsOf: exact.approximation < 10 ? 10 : 1))
        let size = rounded.count.approximation
        guard size >= 1000, size.truncatingRemainder(dividingBy: 10) == 0,
            let count = rounded.count(in: large)
        else { return rounded }
        return large.with(count: count)
    }

    /// One for each kind of unit that converts to no other, in the unit of the first that went into it.
    package static func sums(of quantities: [StockQuantity]) -> [StockQuantity] {
        var sums: [StockQuantity] = []
        for quantity in quantities {
            if let place = sums.firstIndex(where: { quantity.count(in: $0) != nil }) {
                let sum = sums[place]
                sums[place].count = sum.count + (quantity.count(in: sum) ?? .zero)
            } else {
                sums.append(quantity)
            }
        }
        return sums
    }

    /// Such as "1.2 kg + 1 bag". Nil for none.
    package static func text(ofSum quantities: [StockQuantity]) -> String? {
        quantities.isEmpty ? nil : sums(of: quantities).map(\.description).joined(separator: " + ")
    }
}

extension Count {
    func times(_ factor: Fraction) -> Count {
        value?.multiplied(by: factor).map(Count.init) ?? Count(about: approximation * factor.approximation)
    }

    fileprivate func roundedUp(toPartsOf parts: Int) -> Count {
        guard let value else { return self }
        let whole = (value.numerator * parts + value.denominator - 1) / value.denominator
        return Fraction(whole, over: parts).map(Count.init) ?? self
    }
}
