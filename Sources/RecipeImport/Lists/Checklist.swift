import LarderCore

/// A list with an item on each line, with or without bullets and boxes.
struct Checklist {
    private var items: [ListedItem] = []
    private var headings: [String] = []
    private var warnings: [String] = []

    var contents: (items: [ListedItem], warnings: [String]) {
        (
            items,
            warnings + (headings.isEmpty ? [] : ["Skipped as headings: \(SourceText.sample(of: headings))."])
        )
    }

    private static let tick = TextPattern(#"^(?:[-*+•] ?|\d{1,3}[.)] )?(?:\[ ?[x✓✔] ?\]|[☑☒✓✔✅]\uFE0F?) ?"#)
    private static let tightMark = TextPattern(#"^(?:-(?=\p{L})|[-*]?\[ ?\])"#)
    private static let struck = TextPattern(#"^~~(.+)~~$"#)
    private static let heading = TextPattern(
        #"^#{1,6} |^#{2,6}\S|:$|^\*\*[^*]+\*\*$|^(my |our )?(shopping|grocery|groceries|to buy|einkaufsliste)( list)?$"#
    )
    private static let rule = TextPattern(#"^[-=_* ]{3,}$"#)

    init(_ source: [String]) {
        let lines = FrontMatter(of: source).body.map { line in
            (
                text: TypedText.tidied(String(line.drop { $0 == ">" })),
                indent: line.prefix(while: \.isWhitespace).count
            )
        }
        let filled = lines.count { !$0.text.isEmpty }
        var markedIndent: Int?
        for (index, (text, indent)) in lines.enumerated() where !text.isEmpty && !Self.rule.matches(text) {
            let ticked = Self.tick.match(text)?.rest
            let bare = Entry(asTyped: ticked ?? Self.tightMark.match(text)?.rest ?? text).name
            let isMarked = bare != text
            let isUnderlined = lines.dropFirst(index + 1).first?.text.hasPrefix("===") == true
            if !isMarked, let markedIndent, indent > markedIndent, let last = items.indices.last {
                items[last].note = [items[last].note, text].compactMap { $0 }.joined(separator: " ")
            } else if !isMarked && (isUnderlined || Self.heading.matches(text)) {
                headings.append(TypedText.tidied(text.filter { !"#*:".contains($0) }))
            } else if !bare.isEmpty {
                markedIndent = isMarked ? indent : nil
                let struck = Self.struck.match(bare)?.groups[1]
                let name = SourceText.withoutMarkup(struck ?? bare)
                let names = isMarked ? [name] : things(in: name, isOnlyLine: filled == 1)
                items += names.map { ListedItem(text: $0, checked: ticked != nil || struck != nil) }
            }
        }
    }

    private static let knownThings = Set(Lexicon.completions.map(Folding.key))

    private static func isThing(_ part: String) -> Bool {
        guard part.utf8.count < 100 else { return false }
        let key = Folding.key(Entry(part).name)
        return knownThings.contains(key) || knownThings.contains(String(key.split(separator: " ").last ?? ""))
    }

    /// "milk, eggs, bread" is three things, and "chicken, boneless, skinless" is one.
    private mutating func things(in line: String, isOnlyLine: Bool) -> [String] {
        let parts = SourceText.commaSeparated(line.replacing(";", with: ","))
        guard (isOnlyLine ? 2 : 3)...200 ~= parts.count else { return [line] }
        let known = parts.count(where: Self.isThing)
        let isSeveral = known * 2 > parts.count
        let reading = isSeveral ? "\(parts.count) items" : "one item"
        warnings.append("\(SourceText.sample(of: [line])) was read as \(reading). Check that it is.")
        return isSeveral ? parts : [line]
    }
}
