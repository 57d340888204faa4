import Foundation
import TestSupport
import Testing

@testable import RecipeImport

@Suite struct TextFormatsTests {
    @Test func cooklangPutsIngredientsAboveTheirStep() throws {
        let recipe = try TextSamples.read(TextSamples.cooklang)
        #expect(recipe.title == "Dal: the quick one" && recipe.yield == "4")
        #expect(recipe.tags == ["indian", "one pot"])
        #expect([recipe.prepMinutes, recipe.cookMinutes] == [10, 90])
        #expect(
            recipe.elements == [
                .note("difficulty: easy"), .header("Lentils"), .ingredient("1/2 cup red lentils"),
                .step("Rinse red lentils and boil them in a deep pan for 20 minutes [Lentils]."),
                .note("Skim the foam."), .header("Tadka"), .ingredient("1 onion, sliced"),
                .ingredient("chilli, optional"), .ingredient("Rice"),
                .step("Fry onion with chilli and the red lentils. Serve with Rice."),
            ])
    }

    @Test func oldCooklangTakesItsTitleFromTheFile() throws {
        let text =
            ">> time required: 1.5 hours\n>> source: Jo\nAdd @salt, wait ~5 minutes and tell jo@example.org."
        let recipe = try TextSamples.read(text, named: "book/Salt water.cook")
        #expect(recipe.title == "Salt water" && recipe.totalMinutes == 90 && recipe.source == "Jo")
        #expect(
            recipe.elements == [
                .ingredient("salt"), .step("Add salt, wait ~5 minutes and tell jo@example.org."),
            ])
    }

    @Test func recipeMD() throws {
        let recipe = try TextSamples.read(TextSamples.recipeMD)
        #expect(recipe.title == "Pea soup" && recipe.summary == "Green and quick.")
        #expect(recipe.tags == ["soup", "1,5 stars"] && recipe.yield == "4 servings")
        #expect(recipe.photos == [.address("bowl.jpg")])
        #expect(
            recipe.elements == [
                .note("Also: 1,5 l"), .ingredient("500 g peas (frozen will do)"), .header("To finish"),
                .ingredient("1 tbsp mint oil"), .step("Boil, as shown (https://example.org/peas)."),
                .step("Blend."), .note("Freezes well."),
            ])
    }

    @Test func mealMasterReadsDownEachColumn() throws {
        let recipe = try TextSamples.read(TextSamples.mealMaster)
        #expect(recipe.title == "Crêpes" && recipe.yield == "4 servings" && recipe.source == "Aunt Bé")
        #expect(recipe.tags == ["Sweet", "French"] && recipe.warnings.isEmpty)
        #expect(
            recipe.elements == [
                .ingredient("1 1/2 cups Flour, sifted"), .ingredient("1 tbsp Butter, melted and cooled"),
                .ingredient("2 large Eggs"), .ingredient("1 tsp Sugar"), .header("FILLING"),
                .ingredient("½ cup Jam"), .step("Whisk it all, and fry thinly at 190°."),
            ])
    }

    @Test(
        arguments: [
            ["ê": 0x88, "é": 0x82, "½": 0xAB, "°": 0xF8], ["ê": 0xEA, "é": 0xE9, "½": 0xBD, "°": 0xB0],
        ] as [[Character: UInt8]])
    func mealMasterInDOSAndLatin1(codes: [Character: UInt8]) throws {
        let bytes = TextSamples.mealMaster.flatMap {
            $0 == "\n" ? [0x0D, 0x0A] : [codes[$0] ?? $0.asciiValue ?? 0]
        }
        let text = try #require(MealMaster.text(of: Data(bytes + [0x1A])))
        #expect(try TextSamples.read(text) == TextSamples.read(TextSamples.mealMaster))
    }

    @Test func aBadMealMasterRecipeStopsNoOther() throws {
        let good = TextSamples.mealMaster
        let text = good + good.replacing("Title:", with: "") + good.replacing("\nMMMMM\n", with: "\n") + good
        let results = TextFormats.recipes(in: text, fileName: nil)
        #expect(results.map { try? $0.get().warnings.count } == [0, nil, 1, 0])
        #expect(throws: Unreadable.self) { try results[1].get() }
    }

    @Test(arguments: TextSamples.all, ["a.txt", "a.md", "a.cook", "a.mmf"])
    func contentDecidesWhateverTheName(text: String, name: String) throws {
        #expect(try TextSamples.read(text, named: name).elements == TextSamples.read(text).elements)
    }

    @Test func groceryTextIsKeptAsItIs() throws {
        #expect(try TextSamples.read(TextSamples.grocery).original == TextSamples.grocery)
        let withoutBars = "# Toast\n\n- 2 slices bread\n\nToast it.\n\n---\n"
        #expect(try TextSamples.read(withoutBars).original == withoutBars)
        #expect(try TextSamples.read(TextSamples.markdown).original == nil)
    }

    @Test func markdownWithRulesIsNotRecipeMD() throws {
        let recipe = try TextSamples.read(
            "# Toast\n\n---\n\n## Ingredients\n\n- bread\n\n## Method\n\n1. Toast it.\n")
        #expect(recipe.elements == [.ingredient("bread"), .step("Toast it.")])
    }

    @Test(arguments: ["", " \n", "These files were exported on Monday.\n"])
    func aFileWithoutARecipeIsRefused(text: String) {
        #expect(throws: Unreadable.self) { try TextSamples.read(text, named: "Read me.txt") }
    }

    @Test(arguments: 0..<8 as Range<UInt64>)
    func mangledTextsGiveARecipeOrAReason(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let marks =
            "@ # ~ { } % [- -] -- --- > >> = \\ ( ) | * ** \" , ; : 99999999999999999999 ½ \u{301} 👩‍🔬 \n \r \t \0 MMMMM"
            .split(separator: " ")
        for sample in TextSamples.all + ["Item,Amount,Done\n\"a, b\",2,x\nc,1.5,\n"] {
            var text = Array(sample)
            for _ in 0..<12 {
                let start = Int.random(in: 0...text.count, using: &random)
                let end = min(start + Int.random(in: 0...6, using: &random), text.count)
                text.replaceSubrange(start..<end, with: marks.randomElement(using: &random) ?? "")
            }
            let results = TextFormats.recipes(in: String(text), fileName: nil)
            #expect(!results.isEmpty)
            for case .success(let recipe) in results { #expect(!recipe.title.isEmpty) }
            let list = try? ListText.items(in: Data(String(text).utf8))
            #expect(list?.items.contains { $0.text.isEmpty } != true)
        }
    }

    @Test func deepNestingIsFlattened() throws {
        let recipe = try TextSamples.read(
            "# Deep\n\n---\n\n- *1* egg\n\n---\n\n" + String(repeating: ">", count: 20_000) + " Boil.")
        #expect(recipe.elements == [.ingredient("1 egg"), .note("Boil.")])
    }
}
