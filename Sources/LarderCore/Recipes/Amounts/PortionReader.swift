import Foundation

/// Finds the quantities in an amount. "Black, 1 Tbsp" has one and "1 cup (190 g)" two, while the 400 of
/// "3 400g tins" and the 70 of "70% dark" say what to buy and not how much.
struct PortionReader {
    private let tokens: Tokens
    private var found: [(span: Range<Int>, measure: KitchenMeasure)] = []

    /// From tidied text. None if it has no quantity.
    static func parts(of text: String) -> [Portion.Part] {
        // "1 000 g". With other digits, as in "2 400 g tins", it is two numbers.
        let text =
            text.contains(" 000")
            ? text.replacingOccurrences(of: #"(?<=\d) 000"#, with: "000", options: .regularExpression) : text
        var reader = PortionReader(tokens: Tokens(text))
        var index = 0
        while index < reader.tokens.count { index = reader.read(at: index) ?? index + 1 }
        let bytes = Array(text.utf8)
        var (parts, end) = ([Portion.Part](), 0)
        func addWords(upTo start: Int) {
            if end < start { parts.append(.words(String(decoding: bytes[end..<start], as: UTF8.self))) }
        }
        for (span, measure) in reader.found {
            addWords(upTo: reader.tokens[span.lowerBound].bytes.lowerBound)
            parts.append(.measure(measure))
            end = reader.tokens[span.upperBound - 1].bytes.upperBound
        }
        if !parts.isEmpty { addWords(upTo: bytes.count) }
        return parts
    }

    /// Where to go on, if an amount starts at `start`.
    private mutating func read(at start: Int) -> Int? {
        let before = word(before: start)
        let startsPhrase = start == 0 || Self.phraseStarts.contains(before)
        let isNumber = tokens[start].kind == .number || tokens[start].text == "."
        guard tokens.beginsWord(at: start) || before == "x" || before == "/" && !found.isEmpty,
            isNumber || startsPhrase && found.isEmpty
        else { return nil }
        var reader = AmountReader(tokens, at: start)
        guard let amount = reader.amount() ?? reader.impliedAmount(), amount.measure.quantity != .few else {
            return nil
        }
        let (unit, end) = (amount.measure.unit, reader.position)
        // A plain count starts a phrase, or ends the text as in "large 2".
        let isCount =
            found.isEmpty
            ? startsPhrase || reader.isAtEnd && amount.quantity ?? 0 <= 24 : Self.links.contains(before)
        guard !Self.sizeWords.contains(before), !describes(amount, in: start..<end),
            unit != nil || isCount && !isArticle(start..<end)
        else { return end }
        if let last = found.indices.last, !Self.links.contains(before) {
            // "1 can, 400 g" gives the can's size, and "1 loaf, in 8 slices" no second amount.
            if found[last].measure.unit?.kind == .container || found[last].measure.pack != nil {
                if unit?.kind == .measure {
                    found[last].measure.pack = found[last].measure.pack ?? "\(amount.measure)"
                }
                return end
            }
            guard unit?.kind == .measure || before == "(" || before == "/" else { return end }
        }
        var (span, measure) =
            unit?.counts == false ? measured(amount, at: start) : counted(amount, in: start..<end)
        if !found.isEmpty, before != "plus", before != "+" { measure.echo = true }
        span = span.lowerBound..<max(span.upperBound, start + 1)
        found.append((span, measure))
        return measure.pack == nil ? span.upperBound : max(end, span.upperBound)
    }

    /// "2 heaped tbsp", without the second measure that may follow.
    private func measured(_ amount: Amount, at start: Int) -> (Range<Int>, KitchenMeasure) {
        var reader = AmountReader(tokens, at: start)
        if reader.measure() == nil { _ = reader.impliedAmount() }
        let between = reader.asides.first.map(tokens.typed)
        return (start..<reader.position, KitchenMeasure(amount.measure, between: between))
    }

    /// "2", "2 large cloves", "3 400g tins", "400 g tin".
    private func counted(_ amount: Amount, in span: Range<Int>) -> (Range<Int>, KitchenMeasure) {
        let words = tokens[span].map(\.text)
        // "2 (about 1 lb)" is the weight of both.
        let isTotal = amount.measure.unit == nil && words.contains("about") && !words.contains("each")
        let pack = isTotal ? nil : amount.packSize?.description
        var reader = AmountReader(tokens, at: span.lowerBound)
        let isSizeFirst = reader.attempt { $0.measure() } != nil
        if isSizeFirst || reader.quantity().map({ $0 != amount.measure.quantity }) == true {
            return (span, KitchenMeasure(amount.measure, between: pack.map { "× \($0)" }, pack: pack))
        }
        let rest = min(reader.position, span.upperBound)..<span.upperBound
        guard let unit = amount.measure.unit,
            let place = rest.first(where: { Unit(spelling: tokens[$0].text) == unit })
        else {
            return (
                span.lowerBound..<rest.lowerBound,
                KitchenMeasure(Measure(amount.measure.quantity), pack: pack)
            )
        }
        let between = place > rest.lowerBound ? tokens.typed(rest.lowerBound..<place) : nil
        return (span.lowerBound..<place + 1, KitchenMeasure(amount.measure, between: between, pack: pack))
    }

    /// Whether the number says what it is like: "2 % milk", "110 F", "1 inch cubes", "6 oz each".
    private func describes(_ amount: Amount, in span: Range<Int>) -> Bool {
        let next = tokens.text(at: span.upperBound)
        if amount.measure.unit?.kind == .length { return !found.isEmpty || !["", ",", "of"].contains(next) }
        if tokens.text(at: span.upperBound - 1) == "c", amount.quantity ?? 0 >= 20 { return true }
        if next == "each" || next == "per" { return !found.isEmpty }
        guard amount.measure.unit == nil else { return false }
        // Shrimp are graded as "16/20" or "21-25 count".
        let last = tokens.text(at: span.upperBound - 1)
        let isGrade =
            amount.quantityMax != nil && ["count", "ct"].contains(last)
            || tokens.text(at: span.upperBound - 2) == "/" && last.count > 1
        return isGrade || next.hasPrefix("°") || Self.describingWords.contains(next)
    }

    private func isArticle(_ span: Range<Int>) -> Bool {
        span.count == 1 && ["a", "an"].contains(tokens[span.lowerBound].text)
    }

    /// Past "about" and the like. Empty at the start.
    private func word(before index: Int) -> String {
        tokens[..<index].last { !Qualifier.suitsCount($0.text) && $0.text != "." }?.text ?? ""
    }

    private static let links: Set = ["or", "plus", "+", "and"]
    private static let phraseStarts = links.union(["", ",", ";", ":", "(", "-", "of", "from", "x", "to"])
    private static let sizeWords: Set = [
        "into", "in", "each", "per", "at", "size", "no", "number", "type", "grade",
    ]
    private static let describingWords: Set = [
        "%", "percent", "f", "degrees", "proof", "spice", "day", "days", "month", "months", "year", "years",
        "hour",
        "hours", "minute", "minutes", "min", "mins",
    ]
}
