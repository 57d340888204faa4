extension AmountReader {
    /// "2", "4-6", "2 or 3", "a few", "half a dozen".
    mutating func quantity() -> Quantity? {
        attempt { reader in
            guard let quantity = reader.attempt({ $0.idiom() }) ?? reader.numberOrRange() else { return nil }
            guard quantity != .few, reader.take("dozen", "doz") else { return quantity }
            return Fraction(12).flatMap { Measure(quantity).scaled(by: $0)?.quantity }
        }
    }

    private mutating func numberOrRange() -> Quantity? {
        guard let low = number() else { return nil }
        let high = attempt { reader -> Number? in
            // Both, in "3- to 4-pound".
            let (hasDash, hasWord) = (reader.take("-"), reader.take("to", "or"))
            guard hasDash || hasWord else { return nil }
            if hasDash && hasWord { reader.take("-") }
            return reader.number().flatMap { $0.value > low.value ? $0 : nil }
        }
        return high.map { .range(low, $0) } ?? .exact(low)
    }

    /// The quantities that English says without a number.
    private mutating func idiom() -> Quantity? {
        guard !isAtEnd, tokens[position].kind == .letters else { return nil }
        if next == "dozen" { return .one }
        let hasArticle = take("a", "an")
        if hasArticle, isAtEnd || !isBetweenWords { return nil }
        if take("few") { return .few }
        if take("couple") {
            take("of")
            return Fraction(2).map { .exact(Number($0)) }
        }
        if take("half") {
            // Not as in "half and half" or "half fat milk".
            take("of")
            guard take("a", "an") || hasArticle || next == "dozen" || Unit(spelling: next) != nil else {
                return nil
            }
            return Fraction(1, over: 2).map { .exact(Number($0)) }
        }
        guard hasArticle, tokens[position].kind != .mark,
            !["little", "bit", "lot", "la", "and"].contains(next)
        else { return nil }
        return .one
    }

    private mutating func number() -> Number? {
        if let fraction = fraction() { return Number(fraction) }
        guard let number = attempt({ $0.decimal() ?? $0.numberWord() }) else { return nil }
        // "Four ½-inch slices" has two numbers.
        let isWord = tokens[position - 1].kind == .letters
        let mixed = attempt { reader -> Fraction? in
            guard number.value.denominator == 1, !isWord || reader.next == "and" else { return nil }
            if reader.take("and", "&", "-"), reader.take("a") {
                return reader.take("half") ? Fraction(1, over: 2).flatMap(number.value.adding) : nil
            }
            return reader.fraction().flatMap { $0 < .one ? number.value.adding($0) : nil }
        }
        return mixed.map { Number($0) } ?? number
    }

    /// "2/3" or "⅔".
    private mutating func fraction() -> Fraction? {
        attempt { reader in
            guard !reader.isAtEnd, reader.tokens[reader.position].kind == .number else { return nil }
            let first = reader.next
            reader.advance()
            var terms = first.utf8.split(separator: UInt8(ascii: "/")).map { Int(Substring($0)) }
            if terms.count == 1, reader.take("/") {
                terms.append(Int(reader.next))
                reader.advance()
            }
            guard terms.count == 2, let numerator = terms[0], let denominator = terms[1] else { return nil }
            return Fraction(numerator, over: denominator)
        }
    }

    /// "2", "1.5", ".5", "1,75" or "1,000".
    private mutating func decimal() -> Number? {
        attempt { reader in
            let hasPoint = reader.take(".")
            guard !reader.isAtEnd, reader.tokens[reader.position].kind == .number,
                !hasPoint || reader.tokens[reader.position].isAttached
            else { return nil }
            let text = (hasPoint ? "0." : "") + reader.next
            reader.advance()
            // Nobody buys 1,250 kg.
            let unit = Unit(spelling: reader.next)
            return Self.value(of: text, mayGroupThousands: unit != .kg && unit != .l).map {
                Number($0, .decimal)
            }
        }
    }

    private static func value(of text: String, mayGroupThousands: Bool) -> Fraction? {
        let parts = text.utf8.split { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ",") }.map(Substring.init)
        // "00 flour" is a name.
        guard let whole = parts.first, whole == "0" || whole.first != "0" else { return nil }
        if parts.count == 1 { return Int(whole).flatMap { Fraction($0) } }
        guard parts.count == 2, parts[1].count <= 6 else { return nil }
        let groupsThousands = mayGroupThousands && text.contains(",") && parts[1].count == 3 && whole != "0"
        let scale = groupsThousands ? 1 : parts[1].reduce(1) { scale, _ in scale * 10 }
        return Int(whole + parts[1]).flatMap { Fraction($0, over: scale) }
    }

    private mutating func numberWord() -> Number? {
        guard let value = Self.numberWords[next].flatMap({ Fraction($0) }) else { return nil }
        advance()
        return Number(value)
    }

    private static let numberWords = [
        "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
        "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "sixteen": 16, "eighteen": 18, "twenty": 20,
    ]
}
