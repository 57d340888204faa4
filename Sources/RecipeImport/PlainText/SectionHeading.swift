/// The parts of a text about a recipe, in their usual order.
enum TextPart: Int, CaseIterable {
    case opening, ingredients, steps, notes
    /// A signature, or the rest of a page.
    case closing
}

/// A heading that opens a part, such as "Ingredients" or "Zubereitung:".
struct SectionHeading {
    let part: TextPart
    /// What follows the heading's own words, as in "Ingredients for the sauce".
    private let qualifier: String

    var isBare: Bool { qualifier.isEmpty }
    /// The yield in "Ingredients (serves 4)".
    var facts: [LabelledFact]? { LabelledFact.all(in: qualifier.filter { !"():".contains($0) }) }

    init?(_ line: String) {
        guard line.utf8.count < 90 else { return nil }
        let words = line.drop { !$0.isLetter && !$0.isNumber }.split(separator: " ")
        for count in (1...5).reversed() where count <= words.count {
            guard let part = Self.part(namedBy: Array(words[..<count])) else { continue }
            let rest = words[count...].joined(separator: " ")
            guard rest.isEmpty || Self.qualifies.matches(rest) && !line.hasSuffix(".") else { return nil }
            (self.part, qualifier) = (part, rest)
            return
        }
        return nil
    }

    private static let qualifies = TextPattern(
        #"^(\(|(for|für|pour|para|per|voor|för|til|till|na|dla|serves) )"#)
    private static func part(namedBy words: [Substring]) -> TextPart? {
        let phrase = words.joined(separator: " ")
        if phrase.contains(where: \.isNumber) { return nil }
        if let own = phrases.first(where: { $0.value.contains(phrase) }) { return own.key }
        // The vocabulary lets words follow "Ingredients", and here they are the qualifier.
        let terms = phrase.terms
        guard let part = Vocabulary.part(namedBy: terms, standsOut: false),
            part != .ingredients || Vocabulary.part(namedBy: terms.dropLast(), standsOut: false) == nil
        else { return nil }
        return switch part {
        case .ingredients: .ingredients
        case .steps: .steps
        case .notes: .notes
        case .other: nil
        }
    }

    /// What notes say, besides the vocabulary of pages. Of that, only these surely end a recipe.
    private static let phrases: [TextPart: PhraseSet] = [
        .ingredients:
            "the ingredients, ingredient list, you need, what you will need, shopping list, les ingrédients",
        .steps: "the method, how to, how to make it, preparation method, réalisation, marche à suivre",
        .notes: """
        recipe tips, notes and tips, tips and tricks, variations, storage, equipment, anmerkungen, remarques
        notities, uwagi, wskazówki
        """,
        .closing: """
        nutrition, nutrition facts, nutrition information, nutritional information, comments, reviews
        leave a comment, leave a reply, leave a review, related recipes, related posts, more recipes, similar recipes
        you may also like, you might also like, did you make this recipe, tried this recipe, rate this recipe
        reader interactions, about the author, nährwerte, kommentare, commentaires, comentarios, commenti, reacties
        """,
    ]
}
