/// A line on its way to an `Entry`: its amount, and its other words, whose roles are still open.
package struct Sentence {
    let tokens: Tokens
    let found: FoundAmount?
    package let words: [Word]

    /// From a tidied line without list marks.
    package init(_ line: String) {
        tokens = Tokens(line)
        found = FoundAmount.find(in: tokens)
        words = Word.all(in: tokens, outside: found?.spans ?? [])
    }

    /// On a list a semicolon starts no remark: such a line is several things, or none that is understood.
    var isAllName: Bool { found == nil && !readsAsRecipe && tokens.contains { $0.text == ";" } }

    /// A role for each word. The tagger has learned from recipes, where "sliced bread" is bread to be
    /// sliced. On a list it is a thing to buy, so there the first phrase stays whole.
    var roles: [Role] {
        let phrase = firstPhrase
        if phrase.count == words.count, words.count == 1 || !readsAsRecipe { return words.map { _ in .name } }
        var roles = Tagger.standard.roles(for: self)
        // A name neither starts nor ends with "or".
        for end in [roles.firstIndex(of: .name), roles.lastIndex(of: .name)] {
            if let end, ["or", "and", "if", "for"].contains(words[end].text) { roles[end] = .note }
        }
        // What comes in a pack is bought ready: "2 loaves sliced bread".
        if found?.amount.measure.unit?.kind == .container, let first = phrase.first,
            roles[phrase].starts(with: [.preparation, .name])
        {
            roles[first] = .name
        }
        let isCut = roles[phrase].contains { $0 != .name }
        if isCut, !readsAsRecipe || !roles.contains(.name) || isCountOfKnownThing {
            roles.replaceSubrange(phrase, with: phrase.map { _ in .name })
        }
        return roles
    }

    /// "2 onions, 3 carrots": as a note, the carrots would be ticked off unseen.
    func countsSecondThing(among roles: [Role]) -> Bool {
        guard found?.amount.measure.unit == nil, !words.contains(where: \.isBracketed) else { return false }
        return runs(of: .note, among: roles).contains { note in
            let part = Sentence(String(note.trimmingPrefix("and ").prefix { $0 != "," }))
            return part.found?.place == .first && part.isCountOfKnownThing
        }
    }

    /// The words with a role as they were typed, a text for each unbroken run.
    func runs(of role: Role, among roles: [Role]) -> [String] {
        var runs: [Range<Int>] = []
        for (index, word) in words.enumerated() where roles[index] == role {
            if index > 0, roles[index - 1] == role, word.gap != .bracket, word.gap != .amount,
                let run = runs.popLast()
            {
                runs.append(run.lowerBound..<word.tokens.upperBound)
            } else {
                runs.append(word.tokens)
            }
        }
        return runs.map(tokens.typed)
    }

    /// The first words outside brackets, up to a separator.
    private var firstPhrase: Range<Int> {
        guard let start = words.firstIndex(where: { !$0.isBracketed }) else { return 0..<0 }
        return start..<(words[(start + 1)...].firstIndex { $0.gap != .space } ?? words.count)
    }

    private var readsAsRecipe: Bool {
        found?.place == .first || words.contains { Self.recipeWords.contains($0.text) }
            || zip(words, words.dropFirst()).contains {
                Self.purposes[$0.text]?.contains($1.text) == true
                    || $0.text == "for" && $1.text.hasSuffix("ing")
            }
    }

    /// "2 sliced bread".
    private var isCountOfKnownThing: Bool {
        guard found?.amount.measure.unit == nil,
            firstPhrase.count == words.count
        else { return false }
        return Lexicon.standard.contains(key: Folding.key(words.map(\.text).joined(separator: " ")))
    }

    private static let recipeWords: Set = [
        "freshly", "finely", "coarsely", "roughly", "thinly", "optional", "garnish", "additional",
    ]
    private static let purposes: [String: Set<String>] = [
        "to": ["taste", "serve", "decorate", "finish", "dust", "grease", "glaze", "cover", "drizzle"],
        "as": ["needed", "required", "desired"],
        "if": ["needed", "necessary", "desired"], "for": ["deep", "decoration"],
    ]
}
