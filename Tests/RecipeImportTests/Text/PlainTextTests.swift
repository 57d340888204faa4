import TestSupport
import Testing

@testable import RecipeImport

@Suite struct PlainTextTests {
    /// The first letter of each line's kind, with "-" for one that is skipped.
    private func kinds(_ text: String) -> String {
        PlainText.guess(text).map { $0.kind == .skip ? "-" : $0.kind.rawValue.prefix(1) }.joined()
    }

    @Test(arguments: ["", "> ", "> > "])
    func aWrappedMail(quote: String) {
        let text = SourceText.lines(of: TextSamples.mail).map { quote + $0 }.joined(separator: "\r\n")
        #expect(kinds(text) == "----tniiihissn---")
        let recipe = PlainText.recipe(from: PlainText.guess(text))
        #expect(recipe.title == "Leek and potato soup" && recipe.yield == "4")
        #expect([recipe.prepMinutes, recipe.cookMinutes] == [10, 60])
        #expect(recipe.steps.first?.hasSuffix("then leave for 20 minutes with the lid on.") == true)
    }

    @Test func ordinaryMarkdown() throws {
        let recipe = try TextSamples.read(TextSamples.markdown, named: "bread.md")
        #expect(recipe.title == "Flatbread" && recipe.summary == "Soft and quick." && recipe.yield == "4")
        #expect(recipe.tags == ["bread", "quick"] && recipe.warnings.isEmpty)
        #expect(
            recipe.elements == [
                .header("Dough"), .ingredient("200 g flour"), .ingredient("yogurt, the thick kind"),
                .step("Mix."), .step("Rest"), .note("Freezes"),
            ])
    }

    @Test(arguments: [
        ("pancakes\neggs\nmilk\nflour\nmix it all\nfry in butter", "tiiiss"),
        ("3 bean chili\n1 can beans\n1 onion\n1. Fry the onion.\n2) Add the beans.", "tiiss"),
        ("2 cups rice\n1 tsp salt\nBoil until soft.", "iis"),
        ("Pfannkuchen\nZutaten für 4 Personen:\n250 g Mehl\nSalz\nZubereitung\nAlles verrühren", "tnii-s"),
        ("Crêpes\nPour 4 personnes\nIngrédients :\n• farine\nPréparation :\nMélangez.", "tn-i-s"),
        (
            "Guacamole\nIngredients: 2 avocados, salt\nMethod: Mash.\nCook 10 minutes.\nMakes 2 cups",
            "t-ii-ssn"
        ),
        ("Pie\n\nPASTRY\n200 g flour\nRub it in.\n\nFilling:\n3 apples\nSlice them thinly.", "thishis"),
        (
            "Thanks, will try!\n\nOn 3 May, Jo wrote:\n> Rice\n>\n> 1 cup rice\n>\n> Boil it.\n> -- \n> Jo\n> 12 High Street",
            "--tis---"
        ),
        ("Subject: Re: Rice\n\n1 cup rice\n\nBoil it.", "tis"),
        ("Rice\nIngredients\n200 g\nrice\nSteps\nStep 1\nBoil it.", "t-i-s"),
    ])
    func notes(text: String, expected: String) {
        #expect(kinds(text) == expected)
    }

    @Test func aWholePage() {
        let page = """
            Skip to content; Hungry Fox; Home; Ingredients; Chicken; Pasta; Search; Tomato Pasta; By Anna Fox; \
            This is the dinner I make when nobody has been shopping.; Tips; Use good tomatoes for this sauce.; \
            Tomato Pasta; 4.9 from 12 votes; A quick pasta with a silky sauce.; Prep Time; 5 mins; Servings; 4; \
            Ingredients; 1x 2x 3x; ▢; 300 g penne; ▢; Basil; Cook Mode; Instructions; 1; Boil the pasta.; 2; \
            Toss together; Nutrition; Calories: 400kcal; Leave a Reply; I added 2 cups of spinach!; © Hungry Fox
            """
        let recipe = PlainText.recipe(from: PlainText.guess(page.replacing("; ", with: "\n")))
        #expect(recipe.title == "Tomato Pasta" && recipe.summary == "A quick pasta with a silky sauce.")
        #expect(recipe.prepMinutes == 5 && recipe.yield == "4")
        #expect(
            recipe.elements == [
                .ingredient("300 g penne"), .ingredient("Basil"), .step("Boil the pasta."),
                .step("Toss together"),
            ])
    }

    @Test func correctedKindsAreObeyed() {
        let lines: [(GuessedLine.Kind, String)] = [
            (.step, "2 eggs"), (.skip, "Serves 4"), (.ingredient, "Mix."),
        ]
        let recipe = PlainText.recipe(from: lines.map { GuessedLine(kind: $0, text: $1) })
        #expect(recipe.title == "Untitled recipe" && recipe.yield == nil)
        #expect(recipe.elements == [.step("2 eggs"), .ingredient("Mix.")])
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    func noLineIsLostOrDoubled(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let starts = [
            "", "", "- ", "1. ", "> ", "## ", "  ", "2 cups ", "Note: ", "Ingredients: ", "Serves 4 ", "Mix ",
        ]
        let fillers = ["", "Method", "Ingredients", "Love,", "---", "▢", "Comments", "Hi Jo,", "3"]
        var (text, words) = ("", [String]())
        for number in 0..<25 {
            words.append("zq\(number)qz")
            text += (starts.randomElement(using: &random) ?? "") + words[number]
            text += String(repeating: " and so on", count: Int.random(in: 0...7, using: &random)) + "\n"
            if Bool.random(using: &random) { text += (fillers.randomElement(using: &random) ?? "") + "\n" }
        }
        let kept = PlainText.guess(text).flatMap { $0.text.split(separator: " ") }.filter {
            $0.hasPrefix("zq")
        }
        #expect(kept.map(String.init) == words)
    }
}
