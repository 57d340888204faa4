/// An ingredient, by the words that a step might call it.
struct Sought {
    /// One thing that the line names. "Butter or oil" has two.
    struct Name {
        let words: [String]
        /// Those that can stand for it.
        let nouns: [String]
        /// Whether it is the lexicon's other name for it, which counts only in full.
        var isSynonym = false
    }

    let group: Int
    private(set) var names: [Name] = []
    /// Every word of the line, such as the "melted" of "butter, melted".
    let words: Set<String>
    /// As it would stand before the name in a step: "1/2".
    let number: String?
    let shelf: Shelf?
    let isPlural: Bool
    /// "To serve", but not "plus more to serve".
    let isGarnish: Bool

    var isStaple: Bool {
        names.contains { KitchenWords.staples.contains($0.nouns.last ?? "") && !$0.isSynonym }
    }

    init(_ line: RecipeLine, group: Int, header: Prose?, in language: Language) {
        self.group = group
        let (whole, fields) = (Prose(line.text), line.ingredient)
        let understood = fields?.understood
        // The tagger knows English only.
        let title = String(
            (language == .english ? understood?.name : fields?.sorted.name.description)?.prefix(150) ?? "")
        let name = Prose(title)
        words = Set(whole.words.map(\.key))
        number = Prose(understood?.amount ?? "").words.prefix(while: \.isNumber).last?.key
        shelf = language == .english ? Item(named: title).shelf : nil
        isPlural = name.words.last?.isPlural == true
        isGarnish =
            !KitchenWords.serving.isDisjoint(with: words.union(header?.topic ?? []))
            && words.isDisjoint(with: ["plus", "extra", "more"])
        add(name, in: language)
        guard language == .english else { return }
        if names.isEmpty { add(whole, in: language) }
        // "Lemon | 1 | juice" is "the juice", and "1 egg, separated" is "the yolk".
        let parts =
            ["juice", "zest"].filter(words.contains) + (name[name.words.count - 1] == "egg" ? ["yolk"] : [])
        let others = names.flatMap { Synonyms.of($0.words) } + parts.map { [$0] }
        names += others.map { Name(words: $0, nouns: $0, isSynonym: true) }
    }

    private mutating func add(_ name: Prose, in language: Language) {
        var phrases: [[String]] = [[]]
        for (index, word) in name.words.prefix(16).enumerated() {
            // A full stop in a name ends an abbreviation.
            let previous = name.words[max(index - 1, 0)]
            let isBreak = word.clause != previous.clause && word.sentence == previous.sentence
            if isBreak, language == .other, phrases.last?.isEmpty == false, phrases.last != ["s"] { break }
            if isBreak || Self.links.contains(word.key) { phrases.append([]) }
            let isMeasure = language == .other && KitchenWords.foreignMeasures.contains(word.key)
            if !word.isNumber, !isMeasure, !KitchenWords.particles.contains(word.key) {
                phrases[phrases.count - 1].append(word.key)
            }
        }
        phrases.removeAll(where: \.isEmpty)
        for var phrase in phrases.prefix(4) {
            // "Chicken or vegetable stock" offers no chicken.
            if language == .english, phrase.count == 1, words.contains("or"), let last = phrases.last,
                last.count > 1,
                let head = last.last, head != phrase[0], Lexicon.standard.contains(key: phrase[0] + head)
            {
                phrase.append(head)
            }
            let nouns = phrase.filter { !KitchenWords.descriptors.contains($0) }
            if !nouns.isEmpty || phrases.count == 1 || phrase.count > 1 {
                names.append(Name(words: phrase, nouns: nouns.isEmpty ? phrase : nouns))
            } else if phrase == ["half"], names.isEmpty {
                names.append(Name(words: ["half", "half"], nouns: ["half", "half"], isSynonym: true))
            }
        }
    }

    private static let links = KitchenWords.set("and or und oder et ou y o e och og eller и")
}
