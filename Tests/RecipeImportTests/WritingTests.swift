import LarderCore
import RecipeImport
import TestSupport
import Testing

struct WritingTests {
    private func written(_ ingredient: String, step: String = "Stir and serve.") -> Recipe {
        Recipe(
            ImportedRecipe(title: "T", elements: [.ingredient(ingredient), .step(step)]).markdown(
                photoNames: []))
    }

    private func line(of recipe: Recipe) -> Substring? {
        recipe.text.split(separator: "\n").first { $0.hasPrefix("- ") }
    }

    @Test func writesEveryPart() {
        var recipe = ImportedRecipe(
            title: "Flat\nbread",
            elements: [
                .header("Dough:"), .ingredient("2 cups flour, sifted"), .ingredient("salt"),
                .step("1. Knead and\nrest."), .step(" "), .note("Freezes well."),
            ])
        (recipe.summary, recipe.yield, recipe.source) = ("Soft.", "4", "https://example.org/10-servings#top")
        (recipe.prepMinutes, recipe.cookMinutes, recipe.totalMinutes) = (60, 1, 135)
        recipe.tags = ["Side dish", "#side-dish", "Mum's", "2024", "!"]
        let text = recipe.markdown(photoNames: ["a.jpg", "b.jpg"])
        #expect(
            text == """
                # Flat bread

                > Soft.

                > Serves 4. Prep time: 1 hour. Cook time: 1 min. Total time: 2 hours 15 mins. #side-dish #mums #tag-2024

                ![](a.jpg)

                ## Dough

                - Flour | 2 cups | sifted
                - Salt |  |\u{20}

                Knead and rest.

                > Freezes well.

                ![](b.jpg)

                > Source: https://example.org/10-servings#top

                """)
        #expect(Recipe(text).facts.minutes == 135)
        #expect(Recipe(text).tags == ["side-dish", "mums", "tag-2024"])
        recipe.original = "Kept\r\n* as it is"
        #expect(recipe.markdown(photoNames: ["a.jpg"]) == recipe.original)
    }

    @Test(arguments: [
        ("4 servings", "4 servings"), ("Serves 4-6", "4-6 servings"), ("für 2 Personen", "2 servings"),
        ("24 cookies", "24 cookies"), ("makes 2 loaves", "2 loaves"), ("about 12 rolls", "12 rolls"),
    ])
    func yieldAndTimeReadBack(source: String, yield: String) {
        var recipe = ImportedRecipe(title: "T")
        (recipe.yield, recipe.totalMinutes, recipe.summary) = (
            source, 50, "Ready in 10 minutes, and serves 9."
        )
        let facts = Recipe(recipe.markdown(photoNames: [])).facts
        #expect(facts.yield == yield && facts.minutes == 50)
    }

    @Test(arguments: [
        ("1½ cups of finely chopped onion (red)", "- Onion | 1½ cups | finely chopped, red", "3 cups"),
        ("1 cup rice (190 g), rinsed", "- Rice | 1 cup (190 g) | rinsed", "2 cups (380 g)"),
        ("2 garlic cloves, minced", "- Garlic | 2 cloves | minced", "4 cloves"),
        ("3 400g tins chickpeas", "- Chickpeas | 3 400g tins | ", "6 400g tins"),
        ("juice of 1 lemon", "- Lemon | 1 | juice", "| 2 |"),
        ("▢ 2 tbsp butter|ghee", "- Butter/ghee | 2 tbsp | ", "1/4 cup"),
    ])
    func cutsAnIngredientThatStillScales(source: String, expected: String, doubled: String) throws {
        #expect(line(of: written(source)) == expected[...])
        #expect(written(source).scaled(by: try #require(Fraction(scale: "2"))).text.contains(doubled))
    }

    @Test(arguments: [
        ("250 g Mehl, gesiebt", "- Mehl | 250 g | gesiebt", "500 g"),
        ("400 g Kartoffel(n)", "- Kartoffel(n) | 400 g | ", "800 g"),
        ("2 EL Olivenöl", "- 2 EL Olivenöl |  | ", "4 EL Olivenöl"),
        ("100 g de sucre", "- 100 g de sucre |  | ", "200 g de sucre"),
        ("Mehl 200 g", "- Mehl 200 g", "Mehl 400 g"),
    ])
    func cutsOtherLanguagesOnlyWhereItIsSafe(source: String, expected: String, doubled: String) throws {
        let recipe = written(source, step: "Alles verrühren.")
        #expect(line(of: recipe) == expected[...])
        #expect(recipe.scaled(by: try #require(Fraction(scale: "2"))).text.contains(doubled))
    }

    @Test(arguments: 0..<8 as Range<UInt64>)
    func kindsAndWordsSurviveAnyText(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let pieces = [
            "- ", "-", "# ", "#", "> ", "![a](b)", "|", "\n", "\r", "\u{2028}", "\\", "* ", "---", "1. ",
            "2 ", "½ ",
            "cups ", "g ", "flour ", "the ", "garlic cloves ", "chopped ", ", ", "(", ")", "\u{301}", "•",
            "Öl ",
            "juice from ", "400g ", "tins ", "or ", "\u{FEFF}", "=",
        ]
        func text() -> String {
            (0..<Int.random(in: 0...7, using: &random)).compactMap { _ in pieces.randomElement(using: &random)
            }.joined() + "z"
        }
        func letters(_ text: String) -> [Unicode.Scalar] {
            text.lowercased().unicodeScalars.filter {
                $0.properties.isAlphabetic || $0.properties.numericType != nil
            }.sorted()
        }
        for _ in 0..<100 {
            let ingredient = text()
            let imported = ImportedRecipe(
                title: text(),
                elements: [.header(text()), .ingredient(ingredient), .step(text()), .note(text())])
            let recipe = Recipe(imported.markdown(photoNames: []))
            let kinds = recipe.lines.map(\.kind).filter { $0 != .blank }
            #expect(kinds == [.title, .header, .ingredient, .step, .note], "\(recipe.text)")
            #expect(
                recipe.text.split(whereSeparator: \.isNewline).count { $0.utf8.starts(with: "- ".utf8) } == 1)
            #expect(letters(recipe.texts(of: .ingredient).joined()) == letters(ingredient), "\(ingredient)")
        }
    }
}
