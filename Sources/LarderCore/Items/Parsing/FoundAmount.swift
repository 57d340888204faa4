/// A line's amount, and where it stands. This is where a number that belongs to a name is told from
/// one that counts it.
struct FoundAmount {
    enum Place {
        /// "2 lb apples", as recipes and lists have it.
        case first
        /// "apples 2 lb" or "2 x apples", as only lists have it.
        case listed
    }

    var amount: Amount
    let place: Place
    /// The tokens that say it.
    var spans: [Range<Int>]
    /// Tokens among those that belong in the note.
    var asides: [Range<Int>]
    /// The part that is used, as in "juice of 1 lemon".
    var part: Range<Int>?

    static func find(in tokens: Tokens) -> FoundAmount? {
        guard var found = leading(in: tokens) ?? afterPart(in: tokens) ?? trailing(in: tokens) else {
            return nil
        }
        // "Bin bags 50 l" says how large they are.
        if found.amount.packSize == nil, [.l, .gallon, .quart].contains(found.amount.measure.unit),
            tokens.contains(where: { $0.text == "bags" || $0.text == "liners" })
        {
            return nil
        }
        found.takeLaterSize(in: tokens)
        return found
    }

    private static func leading(in tokens: Tokens, at start: Int = 0) -> FoundAmount? {
        for allowingCountingUnit in [true, false] {
            var reader = AmountReader(tokens, at: start)
            if reader.next == "x", tokens.count > start + 1, tokens[start + 1].kind == .number {
                reader.advance()
            }
            reader.takeAsides()
            let isLabel = !reader.asides.isEmpty && !Qualifier.suitsCount(tokens[start].text)
            guard
                let amount = reader.amount(allowingCountingUnit: allowingCountingUnit)
                    ?? reader.impliedAmount(),
                !isLabel || amount.measure.unit != nil && tokens[start].text != "size"
            else { return nil }
            let end = reader.position
            let hasOf = reader.take("of")
            if amount.measure.unit?.counts == true, !hasOf, unitBeginsName(amount, reader) { continue }
            guard reader.isBetweenWords, beginsName(tokens, at: reader.position),
                !describesThing(amount, tokens, at: end)
            else { return nil }
            let isMultiplied = tokens.text(at: start) == "x" || tokens.text(at: end - 1) == "x"
            return FoundAmount(
                amount: amount, place: isMultiplied ? .listed : .first, spans: [start..<reader.position],
                asides: reader.asides)
        }
        return nil
    }

    /// "Juice of 1 lemon", "finely grated zest of 2 limes".
    private static func afterPart(in tokens: Tokens) -> FoundAmount? {
        guard let link = tokens.prefix(8).firstIndex(where: { $0.text == "of" || $0.text == "from" }),
            ["juice", "zest", "rind", "peel", "seeds", "leaves"].contains(tokens.text(at: link - 1)),
            var found = leading(in: tokens, at: link + 1)
        else { return nil }
        found.spans.append(0..<link + 1)
        found.part = 0..<link
        return found
    }

    /// "Mince 1.2kg", "eggs x12", "milk, 2 l", "apples (6)": at the end of the first phrase, or as a later one.
    private static func trailing(in tokens: Tokens) -> FoundAmount? {
        let phraseEnd = tokens.indices.first(where: tokens.isSeparator) ?? tokens.count
        for start in tokens.indices.dropFirst() {
            let isApart = tokens.isSeparator(at: start - 1)
            guard isApart || start < phraseEnd && !tokens[start].isAttached else { continue }
            var reader = AmountReader(tokens, at: start)
            if isApart, Qualifier.suitsCount(reader.next) { reader.takeAsides() }
            let isMultiplied = reader.take("x", "*")
            guard !reader.isAtEnd, tokens[reader.position].kind == .number || reader.next == ".",
                let amount = reader.amount(), reader.isAtEnd || tokens.isSeparator(at: reader.position)
            else { continue }
            let isBareNumber =
                reader.position == start + 1
                || amount.measure.unit == nil && tokens[reader.position - 1].kind == .number
            guard phraseEnd > 0, amount.measure.unit?.kind != .length, amount.measure.unit != .mg,
                isMultiplied || !labelWords.contains(tokens[start - 1].text),
                isMultiplied || isApart || !isBareNumber || isCountable(tokens, upTo: start, amount)
            else { return nil }
            return FoundAmount(
                amount: amount, place: .listed, spans: [start..<reader.position], asides: reader.asides)
        }
        return nil
    }

    /// Takes the brackets of "1 cup rice (190 g)" and "2 cans beans (15 oz each)".
    private mutating func takeLaterSize(in tokens: Tokens) {
        guard amount.packSize == nil, amount.secondMeasure == nil, let end = spans.first?.upperBound,
            let start = tokens[end...].firstIndex(where: { $0.text == "(" })
        else { return }
        var reader = AmountReader(tokens, at: start)
        guard let (size, second) = reader.bracketedSize(), size.unit?.kind == .measure else { return }
        let isEach = tokens.text(at: reader.position - 2) == "each"
        if amount.measure.unit?.counts != false {
            guard isEach || amount.measure.unit?.kind == .container else { return }
            (amount.packSize, amount.secondMeasure) = (size, second)
        } else {
            guard !isEach, second == nil, !(end..<start).contains(where: { tokens[$0].kind == .number })
            else { return }
            amount.secondMeasure = size
        }
        spans.append(start..<reader.position)
        asides += reader.asides
    }

    /// Whether words follow. In "2 % milk" the number belongs with the mark.
    private static func beginsName(_ tokens: Tokens, at index: Int) -> Bool {
        index < tokens.count && !["%", "/", "-", "+", "&", "x"].contains(tokens[index].text)
            || tokens.text(at: index) == "-" && tokens.isSeparator(at: index)
                && tokens.text(at: index + 1).first?.isLetter == true
    }

    /// "6 rolls", "2 rib eye steaks", "2 bottle openers". The reader stands after the unit.
    private static func unitBeginsName(_ amount: Amount, _ reader: AmountReader) -> Bool {
        let (tokens, end) = (reader.tokens, reader.position)
        let after = tokens.closingBracket(from: end).map { $0 + 1 } ?? end
        if after == tokens.count || tokens.isSeparator(at: after) { return true }
        guard let unit = amount.measure.unit, amount.packSize == nil, amount.secondMeasure == nil,
            !reader.followsPlural(of: unit)
        else { return false }
        return unit.kind == .portion && unit != .clove && amount.measure.quantity.isPlural
            || isKnown(tokens, end - 1..<tokens.count)
    }

    /// "9 volt battery", "12 inch pizza", "three bean salad", "7 up". The amount ends at `index`.
    private static func describesThing(_ amount: Amount, _ tokens: Tokens, at index: Int) -> Bool {
        guard amount.packSize == nil, amount.secondMeasure == nil else { return false }
        if let unit = amount.measure.unit {
            return unit.kind == .length && !tokens[index...].contains { cutToLength.contains($0.text) }
                || index > 0 && tokens[index - 1].text == "pound" && tokens.text(at: index) == "cake"
        }
        let word = tokens.text(at: index)
        if describingWords.contains(word) { return tokens.text(at: index + 2) != "old" || word != "day" }
        if tokens[0].text == "a", tokens[index].kind == .number { return true }
        if mixedWords.contains(word), amount.measure.quantity.isPlural, tokens.count > index + 1 {
            return !tokens[index...].contains { $0.text.hasSuffix("s") }
        }
        return tokens.count <= 4 && isKnown(tokens, tokens.indices)
    }

    /// "Eggs 12" and "milk 2" are counts, but "iPhone 15" and "omega 3" are names.
    private static func isCountable(_ tokens: Tokens, upTo end: Int, _ amount: Amount) -> Bool {
        guard (amount.quantity ?? 0) < 100, !isKnown(tokens, 0..<end + 1) else { return false }
        return tokens[end - 1].text.hasSuffix("s") || (amount.quantity ?? 0) <= 12 && isKnown(tokens, 0..<end)
    }

    private static func isKnown(_ tokens: Tokens, _ range: Range<Int>) -> Bool {
        Lexicon.standard.contains(key: Folding.key(tokens.typed(range)))
    }

    /// After one of these a number describes the thing and does not count it.
    private static let describingWords: Set = [
        "percent", "volt", "v", "watt", "w", "amp", "in", "ply", "day", "hour", "minute", "month", "months",
        "year", "gb", "mm", "ft", "foot", "proof", "island", "musketeers", "up", "calorie", "hr", "less",
    ]
    /// A number before one of these, in a singular name, says how many kinds are in it.
    private static let mixedWords: Set = ["spice", "grain", "cheese", "bean", "seed", "berry", "layer"]
    /// Before a number these make it a label.
    private static let labelWords: Set = [
        "size", "sz", "no", "number", "stage", "step", "factor", "spf", "type", "age", "for", "of", "at",
        "by",
        "to", "or", "and", "under", "over", "in", "than",
    ]
    /// What recipes measure by length.
    private static let cutToLength: Set = [
        "ginger", "galangal", "turmeric", "cinnamon", "peel", "kombu", "root",
    ]
}
