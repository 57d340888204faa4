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
            guard isBetweenWords, !Self.halfNames.contains(next) else { return nil }
            take("of")
            take("a", "an")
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
            if let slash = first.utf8.firstIndex(of: UInt8(ascii: "/")) {
                return Self.value(of: first[..<slash], over: first[slash...].dropFirst())
            }
            guard reader.take("/") else { return nil }
            defer { reader.advance() }
            return Self.value(of: first[...], over: reader.next[...])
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
            // "00 flour" is a name.
            if let whole = Int(text) { return text.first == "0" ? nil : Fraction(whole).map { Number($0) } }
            // Nobody buys 1,250 kg.
            let unit = Unit(spelling: reader.next)
            return Self.value(of: text, mayGroupThousands: unit != .kg && unit != .l).map {
                Number($0, .decimal)
            }
        }
    }

    private static func value(of numerator: Substring, over denominator: Substring) -> Fraction? {
        guard let numerator = Int(numerator), let denominator = Int(denominator) else { return nil }
        // "80/20" is a kind of beef.
        return numerator >= max(denominator, 10) ? nil : Fraction(numerator, over: denominator)
    }

    private static func value(of text: String, mayGroupThousands: Bool) -> Fraction? {
        let parts = text.utf8.split { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ",") }.map(Substring.init)
        guard let whole = parts.first, parts.count == 2, parts[1].count <= 6 else { return nil }
        let groupsThousands = mayGroupThousands && text.contains(",") && parts[1].count == 3 && whole != "0"
        let scale = groupsThousands ? 1 : parts[1].reduce(1) { scale, _ in scale * 10 }
        return Int(whole + parts[1]).flatMap { Fraction($0, over: scale) }
    }

    private mutating func numberWord() -> Number? {
        guard let value = Self.numberWords[next].flatMap({ Fraction($0) }) else { return nil }
        advance()
        return Number(value)
    }

    /// After "half" these make a name, as in "half and half" and "half fat milk".
    private static let halfNames: Set = [
        "and", "&", "n", "'", "fat", "baked", "price", "moon", "caff", "cream", "sour",
    ]
    private static let numberWords = [
        "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
        "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "sixteen": 16, "eighteen": 18, "twenty": 20,
    ]
}
