extension AmountReader {
    /// A weight, volume or length: "2 heaped tbsp", "14-ounce", "1 lb 2 oz", "1 cup plus 2 tbsp".
    mutating func measure() -> Measure? {
        guard let first = simpleMeasure() else { return nil }
        return attempt { $0.rangeEnd(after: first) } ?? attempt { $0.remainder(after: first) } ?? first
    }

    private mutating func simpleMeasure() -> Measure? {
        attempt { reader in
            guard let quantity = reader.quantity() else { return nil }
            reader.take("-")
            guard let unit = reader.qualifiedUnit(), !unit.counts else { return nil }
            let continues =
                ["/", "-", "+"].contains(reader.next)
                || !reader.isAtEnd && reader.tokens[reader.position].kind == .number
            return reader.isBetweenWords || continues ? Measure(quantity, unit) : nil
        }
    }

    /// The rest of "500 g to 750 g".
    private mutating func rangeEnd(after first: Measure) -> Measure? {
        guard take("-", "to"), case .exact(let low) = first.quantity,
            case .exact(let high)? = simpleMeasure()?.converted(to: first.unit)?.quantity,
            low.value < high.value
        else { return nil }
        return Measure(.range(low, high), first.unit)
    }

    private mutating func remainder(after first: Measure) -> Measure? {
        guard take("plus", "+", "and") || first.unit == .lb, let rest = simpleMeasure(),
            rest.unit != first.unit
        else { return nil }
        return first.adding(rest)
    }

    mutating func qualifiedUnit() -> Unit? {
        attempt { reader in
            reader.takeAsides()
            return reader.unit()
        }
    }

    mutating func unit() -> Unit? {
        attempt { reader in
            let index = reader.position
            let word = reader.next
            reader.advance()
            let unit = Unit(spelling: word) ?? reader.ambiguousUnit(word, at: index)
            if !reader.isBetweenWords, !reader.take(".") {
                _ = reader.attempt { $0.take("(") && $0.take("s", "es") && $0.take(")") ? () : nil }
            }
            return unit
        }
    }

    /// Spellings that are a unit only in some places. The reader stands after the word.
    private mutating func ambiguousUnit(_ word: String, at index: Int) -> Unit? {
        switch word {
        case "fl", "fluid":
            take(".", "-")
            return take("oz", "ounce", "ounces") ? .fluidOunce : nil
        case "c": return next.hasPrefix("batter") || next.hasPrefix("cell") ? nil : .cup
        case "t" where !["-", "shirt", "shirts", "bone"].contains(next):
            return tokens.typed(index..<index + 1) == "T" ? .tbsp : .tsp
        // Not as in "2 in 1 shampoo".
        case "in": return isAtEnd || tokens[position].kind != .number && next != "one" ? .inch : nil
        case "\"": return .inch
        default: return nil
        }
    }
}
