/// How much of something: a number, perhaps with a unit. Its text reads back as the same amount.
package struct Amount: Hashable, Sendable, CustomStringConvertible {
    let number: Number
    let unit: Unit?

    package var description: String {
        guard let unit else { return number.description }
        return "\(number) \(number.value.exceedsOne ? unit.plural : unit.rawValue)"
    }

    /// Takes "2", "2 lb", "100g" or "3 x" off the front of `text`, if it ends where a word ends.
    static func take(from text: inout Substring) -> Amount? {
        var rest = text
        guard let number = Number.take(from: &rest) else { return nil }
        let word = rest.drop { $0 == " " }.prefix { $0 != " " }
        let unit = Unit(spelling: word.hasSuffix(".") ? word.dropLast() : word)
        if unit != nil || ["x", "X", "×"].contains(word) { rest = rest[word.endIndex...] }
        guard rest.isEmpty || rest.first == " " else { return nil }
        text = rest.drop { $0 == " " }
        return Amount(number: number, unit: unit)
    }

    /// Adds up amounts as people wrote them: "2" and "3" give "5", and "2 tbsp" and "100 g" give
    /// "100 g + 2 tbsp". Text that is no amount is listed as it is. Nil if there are none.
    package static func total(of texts: [String]) -> String? {
        var numbers: [Unit?: [Number]] = [:]
        var others: [String] = []
        for text in texts.sorted() {
            var rest = text[...]
            if let amount = take(from: &rest), rest.isEmpty {
                numbers[amount.unit, default: []].append(amount.number)
            } else {
                others.append(text)
            }
        }
        let sums = ([nil] + Unit.allCases).flatMap { unit in
            summed(numbers[unit, default: []]).map { Amount(number: $0, unit: unit).description }
        }
        return texts.isEmpty ? nil : (sums + others).joined(separator: " + ")
    }

    /// One number, unless the sum is too large to hold.
    private static func summed(_ numbers: [Number]) -> [Number] {
        numbers.reduce(into: []) { sums, number in
            if let sum = sums.last?.adding(number) {
                sums[sums.count - 1] = sum
            } else {
                sums.append(number)
            }
        }
    }
}
