/// The words that recipe pages use for their parts, in the languages that most are written in.
enum Vocabulary {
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
        kommentarer, комментарии, source, posted, filed under
        """)

    static func namesIngredients(_ text: String) -> Bool { opens(text, with: ingredients, spare: 5) }
    static func namesSteps(_ text: String, spare: Int = 0) -> Bool { opens(text, with: steps, spare: spare) }
    static func namesNotes(_ text: String) -> Bool { opens(text, with: notes, spare: 2) }
    /// Whether it heads something that follows a recipe.
    static func namesOther(_ text: String) -> Bool { opens(text, with: others, spare: 6) }

    /// Whether the text is one of the phrases, and at most `spare` more words.
    private static func opens(_ text: String, with phrases: Set<[String]>, spare: Int) -> Bool {
        guard text.utf8.count < 100, case let terms = text.terms, !terms.isEmpty else { return false }
        return (1...min(4, terms.count)).contains {
            terms.count - $0 <= spare && phrases.contains(Array(terms.prefix($0)))
        }
    }

    static func words(_ list: String) -> Set<String> { Set(list.terms) }

    private static func phrases(_ list: String) -> Set<[String]> {
        Set(list.split(separator: ",").map { String($0).terms })
    }
}
