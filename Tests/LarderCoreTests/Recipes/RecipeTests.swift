import Foundation
import TestSupport
import Testing

@testable import LarderCore

struct RecipeTests {
    private static let scraps = [
        "\n", "\n", "\n- ", "\n> ", "\r\n", "\r", " ", " ", "\t", "\u{FEFF}", "\u{A0}", "\u{301}", "#", "-",
        "*",
        "•", "|", " | ", "![", "](", "(", ")", "[", "]", "1", "2", "0", "999999999", "/", ".", ",", "½", "x",
        "a ",
        " cup", " g", " tins", " lb", " mins", "h", " to ", "half ", "pinch", " of ", "Serves ", "Makes ",
        "Total time: ", "é", "👩‍🍳", "flour", "\\", " plus ", "large ", " pack", "about ",
    ]

    @Test(
        "Any text is kept byte for byte, and can be read and scaled", arguments: 1...4 as ClosedRange<UInt64>)
    func anyText(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        for _ in 1...300 {
            let text = (0..<Int.random(in: 0...60, using: &random))
                .compactMap { _ in Self.scraps.randomElement(using: &random) }.joined()
            let recipe = Recipe(text)
            #expect(Array(recipe.lines.map { $0.source.text(making: []) }.joined().utf8) == Array(text.utf8))
            #expect(Array(recipe.scaled(by: .one).text.utf8) == Array(text.utf8))

            let reading = recipe.reading { $0 }
            #expect(try JSON.decode(from: JSON.encode(reading)) == reading)
            for timer in reading.timers {
                #expect(Array(Array(recipe.lines)[timer.line].text.utf8).contains(Array(timer.text.utf8)))
            }
            for scale in ["1/1000", "6/7", "1000"] {
                let scaled = recipe.scaled(by: try #require(Fraction(scale: scale)))
                #expect(Array(scaled.lines).count == Array(recipe.lines).count)
                #expect(recipe.facts.yield != nil || scaled.texts(of: .step) == recipe.texts(of: .step))
            }
        }
    }

    @Test func readingIsWhatPhonesExpect() throws {
        let recipe = Recipe("# Dal\n> Serves 2 #Quick\n- Tomatoes | 1 can | \n- salt\n-  |  | \nStir 5 mins.")
        #expect(
            try JSON.text(recipe.reading { "id of \($0)" }) == """
                {"ingredients":[{"item":"id of Canned Tomatoes","line":2,"name":"Tomatoes","portion":\
                {"parts":[{"low":"1","unit":"can"}],"text":"1 can"},"preparation":null},\
                {"item":"id of Salt","line":3,"name":"Salt","portion":null,"preparation":null}],\
                "minutes":null,"servings":2,"tags":["quick"],"timers":[{"line":5,"mostSeconds":null,\
                "name":null,"seconds":300,"text":"5 mins"}],"yield":"2 servings"}
                """)
    }

    @Test(arguments: [
        "- 2 cups flour, sifted", "* 2 cups flour | | sifted", "• Flour|2 cups|sifted",
        "- 2 cups | Flour | sifted",
    ])
    func barsMayBeMissing(line: String) throws {
        let read = try #require(Recipe(line).reading { $0 }.ingredients.first)
        #expect([read.name, read.portion?.text, read.preparation] == ["Flour", "2 cups", "sifted"])
    }

    @Test(arguments: [
        ("- Oats | 2 1/4 cups | 2 minutes \r\n", "2", "- Oats | 4 1/2 cups | 2 minutes \r\n"),
        ("- 2 1/4 cups oats", "2", "- 4 1/2 cups oats"),
        ("- 1/4 tsp cayenne", "1/8", "- 1/32 tsp cayenne"),
        ("* 1 cup rice (190 g), rinsed", "2", "* 2 cups rice (380 g), rinsed"),
        ("- 2 cans beans (15 oz each)", "2", "- 4 cans beans (15 oz each)"),
        ("- 2 rib eye steaks", "2", "- 4 rib eye steaks"),
        ("- 5 spice powder, 1 tsp", "2", "- 5 spice powder, 2 tsp"),
        ("- Juice of 2 limes", "1.5", "- Juice of 3 limes"),
        ("- 200 g | Flour", "2", "- 400 g | Flour"),
        ("- Flour | 1 000 g", "1/2", "- Flour | 500 g"),
        ("- Eggs | large 2", "2", "- Eggs | large 4"),
        ("- Eggs | 2 whole and 1 yolk", "2", "- Eggs | 4 whole and 2 yolk"),
        ("- Shrimp | 16/20, 1 lb", "2", "- Shrimp | 16/20, 2 lb"),
        ("- Shrimp | 21-25 count, 1 lb", "2", "- Shrimp | 21-25 count, 2 lb"),
        ("- 1 egg, beaten", "2", "- 2 eggs, beaten"),
        ("- 2 large Tomatoes", "1/2", "- 1 large Tomato"),
        ("- Egg yolk | 1 | ", "3", "- Egg yolks | 3 | "),
        ("- 1 cup onion", "2", "- 2 cups onion"),
        ("- Garlic | 1", "2", "- Garlic | 2"),
        ("> Purée. Serves 4. Total time: 45 mins", "2", "> Purée. Serves 8. Total time: 45 mins"),
        ("> Makes 1 pie, 4 servings\r\n> Serves 9", "2", "> Makes 2 pies, 8 servings\r\n> Serves 9"),
        ("# Dal\nServes 4-6\nCut in 4 portions.", "1/2", "# Dal\nServes 2-3\nCut in 4 portions."),
        ("> For 2 people", "1/2", "> For 1 person"),
        ("- 7 Up |  | ", "2", "- 7 Up |  | "),
    ])
    func scalingChangesOnlyQuantities(text: String, scale: String, scaled: String) throws {
        #expect(Recipe(text).scaled(by: try #require(Fraction(scale: scale))).text == scaled)
    }

    @Test(
        arguments: [
            ("240 g", "5/3", "400 g", nil), ("Black, 1 Tbsp", "3", "3 tbsp", "Black"),
            ("3 400g tins", "2", "6 × 400 g tins", nil), ("1 cup (190 g)", "2", "2 cups", nil),
            ("3/4 Cup (white/brown)", "1", "3/4 cup", "white/brown"),
            ("2 heaped tbsp", "1", "2 tbsp", "heaped"),
            ("1 cup", "6/7", "7/8 cup", nil), ("to taste", "2", nil, "to taste"), ("", "2", nil, nil),
        ] as [(String, String, String?, String?)])
    func listGetsAnAmountThatAddsUp(written: String, scale: String, amount: String?, note: String?) throws {
        #expect(Recipe.listAmount(written, scaledBy: try #require(Fraction(scale: scale))) == amount)
        #expect(Recipe.listNote(written) == note)
        #expect(amount.flatMap { Amount($0) }?.description == amount)
    }

    @Test func textsOfTooManyLinesAreNotMerged() {
        func merged(lines count: Int) -> String? {
            let gap = String(repeating: "\n", count: count - 1)
            return Recipe.merged(base: "a\(gap)b", ours: "A\(gap)b", theirs: "a\(gap)B")
        }
        #expect(merged(lines: Recipe.mostMergedLines)?.filter(\.isLetter) == "AB")
        #expect(merged(lines: Recipe.mostMergedLines + 1) == nil)
    }

    @Test func scales() {
        let read = ["2", "0.5", "12/14", "1 1/2", "1,5", "1000"].map { Fraction(scale: $0)?.scaleText }
        #expect(read == ["2", "1/2", "6/7", "3/2", "3/2", "1000"])
        for wrong in [
            "", "0", "-1", "1/0", "1001", "1/1001", "two", "2-3", "1e3", "1/2/3", "99999999999999999999",
        ] {
            #expect(Fraction(scale: wrong) == nil, "\(wrong)")
        }
    }

    /// Counting the line again for each blank would take hours.
    @Test func aLineMayEndInAsManyBlanksAsARecipeHolds() {
        let recipe = Recipe("# Soup\nStir." + String(repeating: " ", count: 900_000))
        #expect(recipe.texts(of: .step) == ["Stir."])
    }

    @Test func standardTextHasTheUsualMarkers() {
        let typed = Recipe("\u{FEFF}\r\nSoup\r\n\r\n* Leeks | 2\r\n- Salt |  | \r\n1. Stir.\r\n#quick\r\n")
        #expect(
            typed.standardText(fallbackTitle: "") == "# Soup\n\n- Leeks | 2\n- Salt |  | \nStir.\n> #quick\n")
        #expect(Recipe("- Leeks").standardText(fallbackTitle: "Soup") == "# Soup\n- Leeks")
    }
}
