/// A line of the page, or the cells that make up one ingredient, with what its wording suggests.
struct Row {
    enum Kind: Equatable {
        /// "2" or "200 g", with nothing that it is an amount of.
        case amount
        /// "200 g flour", "flour 200 g" or "2 eggs".
        case measured(hasUnit: Bool)
        case prose
        /// "Step 2", alone.
        case stepNumber
        case heading(of: Vocabulary.Part)
        /// Buttons, prices, times, servings and nutrients.
        case furniture
        case other
    }

    let line: PageLine
    let kind: Kind
    /// Rows of one list are built alike.
    let shape: String

    var text: String { line.text }
    var isMeasured: Bool { if case .measured = kind { true } else { false } }
    var part: Vocabulary.Part? { if case .heading(let part) = kind { part } else { nil } }
    /// Whether it is set or worded as a heading within a list.
    var isSubheading: Bool {
        guard kind == .other || line.isHeading && kind != .furniture else { return false }
        return (line.standsOut || text.hasSuffix(":")) && text.withoutStepNumber.isLabel
    }

    init(_ line: PageLine, as kind: Kind? = nil, on page: Page) {
        self.line = line
        self.kind = kind ?? Self.kind(of: line)
        let block = page.document[line.item ?? line.block]
        shape = page.document[block.parent].name + ">" + block.name
    }

    static func kind(of line: PageLine) -> Kind {
        let text = line.text
        guard line.look != .control else { return .furniture }
        guard text.utf8.count < 260 else { return .prose }
        let terms = text.terms
        guard let first = terms.first else { return .furniture }
        let words = terms.filter { !$0.startsWithNumeral }
        if terms.count <= 4, text.withoutStepNumber.utf8.count < text.utf8.count, words.count <= 2,
            Vocabulary.step.contains(first) && words.count < terms.count - 1 || text.withoutStepNumber.isEmpty
        {
            return .stepNumber
        }
        if let part = Vocabulary.part(namedBy: terms, standsOut: line.standsOut || text.hasSuffix(":")),
            !text.endsSentence || line.isHeading, line.look != .link || line.item == nil
        {
            return .heading(of: part)
        }
        if words.count < terms.count, words.count <= 2, words.allSatisfy(Vocabulary.units.contains) {
            return .amount
        }
        if Vocabulary.isFurniture(words, hasNumber: words.count < terms.count) || isPrice(text) {
            return .furniture
        }
        let hasUnit = zip(terms, terms.dropFirst()).contains {
            $0.startsWithNumeral && Vocabulary.units.contains($1)
        }
        let isNumbered = text.withoutStepNumber.utf8.count < text.utf8.count
        let isSentence =
            text.endsSentence && (terms.count > 3 || text.utf8.count > 30)
            && !Vocabulary.units.contains(terms.last ?? "")
        if first.startsWithNumeral, !isNumbered, !line.isHeading, !isSentence || hasUnit || terms.count < 10 {
            return .measured(hasUnit: hasUnit)
        }
        if isSentence || isNumbered && terms.count > 5 { return .prose }
        if hasUnit, terms.count <= 10, !line.isHeading { return .measured(hasUnit: true) }
        return terms.count > 16 ? .prose : .other
    }

    private static func isPrice(_ text: String) -> Bool {
        text.utf8.count < 60 && !text.holds("(")
            && text.unicodeScalars.contains { $0 == "$" || $0 == "€" || $0 == "£" }
    }
}
