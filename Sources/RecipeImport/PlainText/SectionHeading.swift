import LarderCore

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
            let key = Folding.key(words[..<count].joined(separator: " ").filter { $0.isLetter || $0 == " " })
            guard let part = Self.phrases.first(where: { $0.value.contains(key: key) })?.key,
                !words[..<count].joined().contains(where: \.isNumber)
            else { continue }
            let rest = words[count...].joined(separator: " ")
            guard rest.isEmpty || Self.qualifies.matches(rest) && !line.hasSuffix(".") else { return nil }
            (self.part, qualifier) = (part, rest)
            return
        }
        return nil
    }

    private static let qualifies = TextPattern(
        #"^(\(|(for|für|pour|para|per|voor|för|til|till|na|dla|serves) )"#)
    private static let phrases: [TextPart: PhraseSet] = [
        .ingredients: """
        ingredients, ingredient list, the ingredients, you need, you will need, you'll need, what you need
        what you'll need, what you will need, shopping list, zutaten, ingredientes, ingredienti, ingrediënten
        benodigdheden, ingredienser, składniki, suroviny, ingredience, hozzávalók, ainekset, ingrediente
        sastojci, malzemeler, ингредиенты, інгредієнти, υλικά, les ingrédients
        """,
        .steps: """
        method, the method, directions, instructions, steps, preparation, procedure, what to do, how to make it
        how to make, how to, cooking instructions, cooking directions, preparation method, step by step, zubereitung
        anleitung, so geht's, étapes, réalisation, marche à suivre, preparación, elaboración, instrucciones, pasos
        preparazione, procedimento, istruzioni, bereiding, bereidingswijze, werkwijze, instructies, modo de preparo
        modo de preparação, preparação, preparo, gör så här, instruktioner, tillagning, fremgangsmåde, fremgangsmåte
        slik gjør du, przygotowanie, sposób przygotowania, wykonanie, postup, elkészítés, ohje, valmistus
        mod de preparare, priprema, hazırlanışı, yapılışı, приготовление, приготування, εκτέλεση
        """,
        .notes: """
        notes, recipe notes, cook's notes, chef's notes, tips, recipe tips, notes and tips, tips and tricks
        variations, storage, equipment, tipps, tipp, hinweise, notizen, anmerkungen, astuces, conseils, remarques
        notas, consejos, consigli, opmerkingen, notities, dicas, uwagi, wskazówki, советы
        """,
        .closing: """
        nutrition, nutrition facts, nutrition information, nutritional information, comments, reviews
        leave a comment, leave a reply, leave a review, related recipes, related posts, more recipes, similar recipes
        you may also like, you might also like, did you make this recipe, tried this recipe, rate this recipe
        reader interactions, about the author, nährwerte, kommentare, commentaires, comentarios, commenti, reacties
        """,
    ]
}
