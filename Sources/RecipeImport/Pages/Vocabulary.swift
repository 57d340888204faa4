/// The words that recipe pages use for their parts, in the languages that most are written in.
enum Vocabulary {
    enum Part {
        case ingredients, steps, notes
        /// Whatever follows a recipe.
        case other
    }

    static let step = words(
        "step stap steg schritt étape etape paso passo trin trinn krok шаг vaihe lépés adım")

    private static let ingredients = phrases(
        """
        ingredients, ingredient, ingredient list, what you need, what you ll need, you will need, you ll need,
        zutaten, ingrédients, ingredientes, ingredienti, ingrediënten, ingredienten, benodigdheden, dit heb je nodig,
        ingredienser, ingrediente, ingredience, suroviny, składniki, hozzávalók, ainekset, raaka aineet, malzemeler,
        sastojci, sestavine, υλικά, συστατικά, ингредиенты, продукты, состав, інгредієнти, съставки, продукти, bahan,
        nguyên liệu, 材料, 食材, 用料, 재료, מצרכים, מרכיבים, المكونات, المقادير, सामग्री, ส่วนผสม
        """)
    private static let steps = phrases(
        """
        instructions, instruction, directions, direction, method, preparation, steps, procedure, how to make,
        how to cook, how to prepare, what to do, make it, cooking instructions, cooking directions, cooking method,
        cooking steps, recipe instructions, recipe directions, recipe steps, step by step, zubereitung, anleitung,
        so geht s, so wird s gemacht, arbeitsschritte, préparation, étapes, les étapes, preparación, elaboración,
        instrucciones, pasos, cómo hacer, modo de preparo, modo de preparação, modo de fazer, preparo, preparação,
        instruções, preparazione, procedimento, istruzioni, bereiding, bereidingswijze, werkwijze, instructies,
        zo maak je, aan de slag, fremgangsmåde, fremgangsmåte, framgangsmåte, sådan gør du, slik gjør du,
        tilberedning, gör så här, så gör du, instruktioner, tillagning, postup, příprava, príprava, przygotowanie,
        sposób przygotowania, wykonanie, elkészítés, elkészítése, ohje, valmistus, valmistusohje, hazırlanışı,
        yapılışı, mod de preparare, priprema, εκτέλεση, οδηγίες, приготовление, способ приготовления, инструкция,
        пошаговый рецепт, приготування, приготвяне, cara membuat, cách làm, 作り方, 手順, 做法, 步骤, 만드는 법,
        조리순서, אופן ההכנה, הוראות הכנה, طريقة التحضير, विधि, วิธีทำ
        """)
    private static let notes = phrases(
        """
        notes, note, recipe notes, tips, tip, cook s notes, cook s note, chef s notes, top tip, tipp, tipps, notizen,
        hinweise, notas, consejos, astuce, astuces, conseils, consigli, opmerkingen, dicas, советы
        """)
    private static let others = phrases(
        """
        nutrition, nutritional, comments, comment, reviews, related, you may also, you might also, more recipes,
        share, video, equipment, leave a, did you, tags, categories, about, faq, similar, rate, print, subscribe,
        nährwerte, kommentare, commentaires, comentarios, comentários, commenti, reacties, voedingswaarden,
        kommentarer, комментарии, source, posted, filed under, details, utensils, tools, special equipment,
        variation, variations, storage, utensilien, ustensiles, matériel, materiaal, utensilios, keukenspullen,
        información nutricional, valeurs nutritionnelles, valori nutrizionali, näringsvärde
        """)

    private static let parts = Dictionary(
        [(ingredients, Part.ingredients), (steps, .steps), (notes, .notes), (others, .other)].flatMap {
            phrases, part in phrases.map { ($0, part) }
        }
    ) { first, _ in first }
    private static let openers = Set(parts.keys.compactMap(\.first))

    /// A line that stands out may go on after the phrase: "Ingredients for 4 people".
    static func part(namedBy terms: [String], standsOut: Bool) -> Part? {
        guard terms.count <= 16,
            !terms.contains(where: times.contains) || !terms.contains(where: \.startsWithNumeral)
        else { return nil }
        for start in terms.indices.prefix(standsOut ? 3 : 1) where openers.contains(terms[start]) {
            for end in (start + 1...min(start + 4, terms.count)).reversed() {
                guard let part = parts[Array(terms[start..<end])],
                    !(part == .steps && terms.contains(where: timeWords.contains))
                else { continue }
                let spare = terms.count - (end - start)
                if spare == 0 || start == 0 && (standsOut || part == .ingredients && spare <= 3) {
                    return part
                }
                if standsOut, part == .steps, end - start > 2 || end == terms.count && terms.count == 2 {
                    return part
                }
                if standsOut, part == .ingredients, end == terms.count { return part }
            }
        }
        return nil
    }

    /// The "For the sauce" of "Ingredients for the sauce". "Dry ingredients" stays whole.
    static func purpose(in heading: String) -> String? {
        let words = heading.split(separator: " ").map(String.init)
        let rest = words.filter { !ingredients.contains($0.terms) }
        guard rest.count == words.count - 1, !heading.hasNumeral,
            rest.contains(where: { !$0.terms.allSatisfy(controls.contains) })
        else { return nil }
        let name = rest.first == words.first ? heading : rest.joined(separator: " ")
        return name.prefix(1).uppercased() + name.dropFirst()
    }

    static func words(_ list: String) -> Set<String> { Set(list.terms) }

    private static func phrases(_ list: String) -> Set<[String]> {
        Set(list.split(separator: ",").map { String($0).terms })
    }
}
