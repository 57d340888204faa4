/// An ingredient's line, cut where the item parser cuts it. Unlike an `Entry`, it keeps the source's spelling
/// and every word but the "of" after an amount.
struct IngredientFields {
    let name: String
    let amount: String
    let preparation: String

    /// Nil where a cut could change the meaning.
    init?(_ sentence: Sentence, in language: Language) {
        let (tokens, words) = (sentence.tokens, sentence.words)
        guard let roles = language == .english ? sentence.roles : Self.foreignRoles(in: sentence),
            let first = roles.firstIndex(of: .name), let last = roles.lastIndex(of: .name),
            !sentence.isAllName, first == 0 || !["or", "to"].contains(words[0].text),
            words[first].text != "or", !sentence.countsSecondThing(among: roles)
        else { return nil }
        let spans = sentence.found?.spans ?? []
        if sentence.found?.place == .listed, spans.first?.upperBound != tokens.count { return nil }
        let part = sentence.found?.part
        let counted = spans.filter { $0.lowerBound != part?.lowerBound }.map { span in
            tokens.typed(tokens.text(at: span.upperBound - 1) == "of" ? span.dropLast() : span)
        }.joined(separator: " ")

        let core = words[first].tokens.lowerBound..<words[last].tokens.upperBound
        let runs = sentence.runs(of: .name, among: roles)
        // A name in pieces is safe only where commas alone part them: "boneless, skinless thighs".
        let isUnbroken = roles[first...last].allSatisfy { $0 == .name }
        guard isUnbroken, runs.count == 1, runs[0].first?.isNumber != true || !counted.isEmpty else {
            return nil
        }
        // "2 garlic cloves" are 2 cloves of the garlic that is on the list.
        let end = words[last]
        let isUnitLast =
            first < last && Unit(spelling: end.text) != nil && sentence.found?.amount.measure.unit == nil
            && Entry(tokens.typed(tokens.indices)).amount?.measure.unit != nil
        let unit = isUnitLast ? " " + tokens.typed(end.tokens) : ""
        name = TypedText.capitalized(runs[0].dropLast(unit.count))
        amount = counted + unit

        let rest = tokens.indices.split { index in
            core.contains(index) || spans.contains { $0.contains(index) }
        }
        let link = part.map {
            tokens.text(at: $0.upperBound) == "of" ? $0 : $0.lowerBound..<$0.upperBound + 1
        }
        preparation = ([link].compactMap { $0 } + rest).map { Self.remark(in: $0, of: tokens) }
            .filter { !$0.isEmpty }.joined(separator: ", ")
    }

    /// Without the commas and brackets that set it off from the name.
    private static func remark(in range: Range<Int>, of tokens: Tokens) -> String {
        var range = range
        func isJoint(_ index: Int?) -> Bool {
            index.map { [",", ";", ":", "-"].contains(tokens[$0].text) } == true
        }
        while let first = range.first {
            if isJoint(first), tokens.isSeparator(at: first) {
                range = range.dropFirst()
            } else if isJoint(range.last) {
                range = range.dropLast()
            } else if tokens[first].text == "(", closing(first, in: tokens) == range.last {
                range = range.dropFirst().dropLast()
            } else {
                break
            }
        }
        return tokens.typed(range)
    }

    private static func closing(_ opening: Int, in tokens: Tokens) -> Int? {
        var depth = 0
        return (opening..<tokens.count).first { index in
            depth += tokens[index].text == "(" ? 1 : tokens[index].text == ")" ? -1 : 0
            return depth == 0
        }
    }

    /// The parser takes a unit that it does not know, as in "2 EL Öl", for a part of the name. So only a
    /// metric amount is cut off, or a count of one word or one known thing, and the first phrase is the name.
    private static func foreignRoles(in sentence: Sentence) -> [Role]? {
        let words = sentence.words
        guard let first = words.first, !first.isBracketed, let found = sentence.found, found.place == .first
        else { return nil }
        let end = words.dropFirst().firstIndex { $0.gap != .space } ?? words.count
        let phrase = words[..<end].map(\.text).joined(separator: " ")
        let isMetric = found.amount.measure.unit?.size?.scale.isMetric == true
        let isJoined = ["de ", "di ", "d'", "d’", "du ", "des ", "of "].contains(where: phrase.hasPrefix)
        let isCount = found.amount.measure.unit == nil && words.count == 1
        guard isMetric && !isJoined || isCount || Lexicon.standard.contains(key: Folding.key(phrase)),
            first.text.first?.isLetter == true
        else { return nil }
        return words.indices.map { $0 < end ? .name : .note }
    }
}
