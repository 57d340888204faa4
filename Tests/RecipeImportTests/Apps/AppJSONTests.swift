import Foundation
import TestSupport
import Testing

@testable import RecipeImport

struct AppJSONTests {
    private func read(_ json: String) throws -> ImportedRecipe {
        let results = RecipeSource.read(bytes: Data(json.utf8), name: nil)
        try #require(results.count == 1)
        return try results[0].get()
    }

    private static let paprikaJSON = #"""
        {"name": "Leek pie\n", "description": null, "servings": "6", "prep_time": "1 hr 5 mins",
         "cook_time": "overnight", "total_time": "", "source": "Gran", "source_url": "", "rating": 4,
         "categories": ["Pies", "pies"], "ingredients": "Crust:\r\n200 g flour\n\n**2** leeks",
         "directions": "Rub in. [photo:1]\n\n**Filling**\nAdd [recipe:White sauce].", "notes": "Freezes.",
         "photo_data": "AQ==", "photo_large": "b.jpg",
         "photos": [{"filename": "a.jpg", "data": "Ag=="}, {"filename": "b.jpg", "data": "Aw=="}]}
        """#

    private static let mealieJSON = #"""
        {"name": "Dal", "slug": "dal", "orgURL": "https://dal.example/", "recipeYield": "bowls",
         "recipeYieldQuantity": 4, "recipeServings": 2, "totalTime": "PT45M", "performTime": "30 Minutes",
         "recipeCategory": [{"name": "Dinner"}], "tags": ["quick"], "image": "x7Fq",
         "recipeIngredient": [
          {"title": "Base", "quantity": 1.5, "unit": {"name": "cup", "pluralName": "cups"},
           "food": {"name": "lentil", "pluralName": "lentils"}, "note": "rinsed", "disableAmount": false},
          {"quantity": 0.333, "unit": {"name": "teaspoon", "abbreviation": "tsp", "useAbbreviation": true},
           "food": {"name": "salt"}},
          {"quantity": 1, "unit": null, "food": null, "note": "Lime", "disableAmount": true},
          {"quantity": 0, "unit": null, "food": {"name": "pepper"}, "note": ""}, {"note": "", "quantity": 1}],
         "recipeInstructions": [{"title": "Cook", "text": "Boil.\n\nStir &amp; serve."}],
         "notes": [{"title": "Tip", "text": "Soak first."}]}
        """#

    private static let tandoorJSON = #"""
        {"name": "Buns", "keywords": [{"name": "Baking"}], "servings": 12, "servings_text": "buns",
         "working_time": 20, "waiting_time": 0, "steps": [
          {"name": "Dough", "instruction": "Knead {{ ingredients[0] }} with {{ ingredients[1].food }}.", "ingredients": [
           {"amount": "0.5000", "unit": {"name": "kg"}, "food": {"name": "flour"}, "note": "strong"},
           {"amount": 1, "unit": {"name": "g"}, "food": {"name": "water"}, "no_amount": true}]},
          {"name": "", "instruction": "Glaze {{ x }}.", "ingredients": [
           {"is_header": true, "note": "Top", "food": null}, {"amount": 0, "unit": null, "food": {"name": "egg"}}]}]}
        """#

    private static let nextcloudJSON = #"""
        {"@type": "Recipe", "name": "Toast", "recipeYield": 2, "totalTime": "PT0H5M", "keywords": "fast,bread",
         "recipeIngredient": ["## Base", "2 slices bread"], "recipeInstructions": ["Toast it well."], "tool": ["Grill"]}
        """#

    @Test func paprika() throws {
        let recipe = try read(Self.paprikaJSON)
        #expect(recipe.title == "Leek pie" && recipe.yield == "6" && recipe.source == "Gran")
        #expect(recipe.prepMinutes == 65 && recipe.tags == ["Pies"] && recipe.warnings.isEmpty)
        #expect(recipe.photos == [.bytes(Data([3])), .bytes(Data([2]))])
        #expect(
            recipe.elements == [
                .header("Crust"), .ingredient("200 g flour"), .ingredient("2 leeks"), .step("Rub in."),
                .header("Filling"), .step("Add White sauce."), .note("Freezes."),
                .note("Cook time: overnight"),
                .note("Rating: 4 of 5"),
            ])
    }

    @Test func mealie() throws {
        let recipe = try read(Self.mealieJSON)
        #expect(recipe.yield == "4 bowls" && recipe.totalMinutes == 45 && recipe.cookMinutes == 30)
        #expect(recipe.source == "https://dal.example/" && recipe.tags == ["Dinner", "quick"])
        #expect(recipe.photos.isEmpty && recipe.warnings.isEmpty)
        #expect(
            recipe.elements == [
                .header("Base"), .ingredient("1 1/2 cups lentils, rinsed"), .ingredient("1/3 tsp salt"),
                .ingredient("Lime"), .ingredient("pepper"), .header("Cook"), .step("Boil."),
                .step("Stir & serve."), .note("Tip: Soak first."),
            ])
    }

    @Test func tandoor() throws {
        let recipe = try read(Self.tandoorJSON)
        #expect(recipe.yield == "12 buns" && recipe.prepMinutes == 20 && recipe.cookMinutes == nil)
        #expect(recipe.tags == ["Baking"] && recipe.warnings.isEmpty)
        #expect(
            recipe.elements == [
                .header("Dough"), .ingredient("0.5 kg flour, strong"), .ingredient("water"),
                .step("Knead 0.5 kg flour with water."), .header("Top"), .ingredient("egg"),
                .step("Glaze {{ x }}."),
            ])
    }

    @Test func nextcloud() throws {
        let recipe = try read(Self.nextcloudJSON)
        #expect(recipe.yield == "2" && recipe.totalMinutes == 5 && recipe.tags == ["fast", "bread"])
        #expect(
            recipe.elements == [
                .header("Base"), .ingredient("2 slices bread"), .step("Toast it well."),
                .note("Tools: Grill"),
            ])
    }

    @Test(
        "Ingredients in a shape that is not known are named in a warning",
        arguments: [
            #""ingredients": ["salt", {"what": "saffron"}]"#,
            #""recipe_ingredient": ["salt", {"what": "saffron"}]"#,
            #""recipe_ingredient": ["salt", {"note": "ground", "food": {"label": "saffron"}}]"#,
            #""steps": [{"ingredients": ["salt", {"amount": {"of": 2}, "food": "saffron"}]}]"#,
            #""steps": [{"ingredients": ["salt", ["saffron"]]}]"#,
            #""@type": "Recipe", "recipeIngredient": ["salt", {"what": "saffron"}]"#,
        ])
    func unknownShape(fields: String) throws {
        let recipe = try read(#"{"name": "Rice", \#(fields)}"#)
        #expect(recipe.ingredients == ["salt"])
        #expect(recipe.warnings.map { $0.contains("saffron") } == [true])
    }

    @Test func ingredientsUnderAKeyThatIsNotKnownAreNamedToo() throws {
        let recipe = try read(#"{"name": "Rice", "directions": "Boil.", "ingredient_groups": [["saffron"]]}"#)
        #expect(recipe.warnings.map { $0.contains("saffron") } == [true])
    }

    @Test func oneBadRecipeInAListIsNamed() {
        let json = #"{"items": [\#(Self.mealieJSON), {"name": "Odd"}, \#(Self.nextcloudJSON)]}"#
        let results = RecipeSource.read(bytes: Data(json.utf8), name: nil)
        #expect(results.map { try? $0.get().title } == ["Dal", nil, "Toast"])
        #expect(#expect(throws: Unreadable.self) { try results[1].get() }?.cause.hasPrefix("\"Odd\"") == true)
    }

    @Test(arguments: [
        (#"{"theme": "dark"}"#, "not a recipe"), (#"{"recipes": [], "recipes_ingredients": []}"#, "backup"),
        (#"{"ingredients": "# + String(repeating: "[", count: 5000), "64"),
        (#"{"name": "Pie", "ingr"#, "cut short"),
    ])
    func refusals(json: String, cause: String) {
        #expect(#expect(throws: Unreadable.self) { try read(json) }?.cause.contains(cause) == true)
    }

    @Test func copiedFromAChat() throws {
        #expect(try read("```json\r\n// Dinner\n\(Self.mealieJSON)\n```\n") == read(Self.mealieJSON))
    }

    @Test(arguments: [String.Encoding.utf16, .utf16BigEndian, .windowsCP1252])
    func otherEncodings(encoding: String.Encoding) throws {
        let bytes = try #require(Exported.mealie("Purée").data(using: encoding))
        #expect(try RecipeSource.read(bytes: bytes, name: nil).map { try $0.get().title } == ["Purée"])
    }

    @Test("Any value in any field gives plain lines or a failure", arguments: UInt64(1)...3)
    func oddValues(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let odd: [AppValue] = [
            .null, .flag(true), .number(-1), .number(1e308), .number(9e18), .string("nan"), .string("a\nb"),
            .list([.list([])]), .object([:]), .string("{{ ingredients[-1] }}"),
        ]
        func mangled(_ value: AppValue) -> AppValue {
            if Int.random(in: 0..<8, using: &random) == 0 {
                return odd.randomElement(using: &random) ?? .null
            }
            switch value {
            case .list(let items): return .list(items.map(mangled))
            case .object(let fields):
                let pairs = fields.sorted { $0.key < $1.key }.map { ($0.key, mangled($0.value)) }
                return .object(Dictionary(uniqueKeysWithValues: pairs))
            default: return value
            }
        }
        for json in [Self.paprikaJSON, Self.mealieJSON, Self.tandoorJSON, Self.nextcloudJSON] {
            let value = try JSONDecoder().decode(AppValue.self, from: Data(json.utf8))
            for _ in 0..<25 {
                let results = AppJSON.recipes(in: try JSONEncoder().encode(mangled(value)))
                #expect(results.count == 1)
                guard let recipe = try? results.first?.get() else { continue }
                let texts = [recipe.title] + recipe.elements.map(\.wording)
                #expect(texts.allSatisfy { !$0.isEmpty && !$0.contains("\n") })
            }
        }
    }
}
