import Foundation
import RecipeImport
import Testing

struct PageMarkupTests {
    private typealias Sample = SamplePage

    @Test(
        "JSON-LD is read wherever it is, and however it is broken",
        arguments: [
            Sample.json,
            "[{\"@type\": \"WebSite\", \"name\": \"Site\"}, \(Sample.json)]",
            "{\"@graph\": [{\"@type\": \"WebPage\", \"mainEntity\": \(Sample.json)}]}",
            "//<![CDATA[\n\(Sample.json);\n//]]>",
            "{\"@type\": \"Person\"}\(Sample.json)",
            Sample.json.replacing("\"Recipe\"", with: "[\"NewsArticle\", \"http://schema.org/Recipe\"]"),
            Sample.json.replacing("]", with: ",]"),
            Sample.json.replacing("\"Soup\",", with: "\"Soup\"\n /* no comma */ \"video\": ,"),
            Sample.json.replacing(
                "\"Soup\",", with: "\"Soup\", \"description\": \"A 9\" pot,\nmy \"best\", I say\","),
            Sample.json.replacing("\"", with: "'"),
            Sample.json.replacing("\"", with: "&quot;"),
            String(Sample.json.dropLast(2)),
        ])
    func shapes(json: String) throws {
        #expect(try Sample.read(Sample.script(json)).isSampleSoup)
    }

    @Test(
        "Steps come as text, HTML, lists or objects",
        arguments: [
            #""Fry the onions with the cumin.\nAdd the lentils and salt, and simmer.""#,
            #""1. Fry the onions with the cumin. 2. Add the lentils and salt, and simmer.""#,
            "\"\(Sample.stepList)\"",
            "\"\(Sample.stepList.replacing("<", with: "&lt;"))\"",
            #"[{"name": "Fry the oni…", "text": "\#(Sample.steps[0])"}, {"name": "Step 2", "text": "\#(Sample.steps[1])"}]"#,
            #"{"@type": "ItemList", "itemListElement": [{"item": {"name": "\#(Sample.steps[0])"}}, ["\#(Sample.steps[1])"]]}"#,
        ])
    func steps(value: String) throws {
        let recipe = try Sample.read(
            Sample.marked(Sample.ingredientsField, "\"recipeInstructions\": \(value)"))
        #expect(recipe.isSampleSoup && recipe.headers.isEmpty)
    }

    @Test func aMarkdownHeadingAmongIngredientsIsAHeading() throws {
        let json = """
            {"@type": "Recipe", "name": "Pie", "recipeIngredient": ["## Crust", "#10 can of pears"],
             "recipeInstructions": "Bake it."}
            """
        let recipe = try SamplePage.read("<script type='application/ld+json'>\(json)</script>")
        #expect(recipe.headers == ["Crust"] && recipe.ingredients == ["#10 can of pears"])
    }

    @Test func everythingComesAlong() throws {
        let json = """
            {"@graph": [
              {"@id": "#photo", "@type": "ImageObject", "url": "../pie.jpg"},
              {"@id": "#bake", "@type": "HowToStep", "text": "Bake at 200&deg;C."},
              {"@type": "Recipe", "name": "Mum&amp;#39;s pie \\ud83e\\udd67", "description": "<p>CrÃ¨me <b>on</b> top.</p>",
               "image": {"@id": "#photo"}, "recipeYield": [8, "8 slices"], "prepTime": "PT20M", "cookTime": "P0DT1H5M",
               "totalTime": "1 hr 25 mins", "recipeCategory": ["Dessert"], "keywords": "apple, dessert",
               "recipeIngredient": ["For the crust:", "1 &frac13; cups flour", {"value": 3, "name": "apples"}],
               "recipeInstructions": [{"@type": "HowToSection", "name": "Baking", "itemListElement": [{"@id": "#bake"}]}]}]}
            """
        var expected = ImportedRecipe(
            title: "Mum's pie 🥧",
            elements: [
                .header("For the crust"), .ingredient("1 ⅓ cups flour"), .ingredient("3 apples"),
                .header("Baking"),
                .step("Bake at 200°C."),
            ])
        (expected.summary, expected.yield, expected.tags) = (
            "Crème on top.", "8 slices", ["Dessert", "apple"]
        )
        (expected.prepMinutes, expected.cookMinutes, expected.totalMinutes) = (20, 65, 85)
        expected.source = "https://example.test/pies/apple/"
        expected.photos = [.address("https://example.test/pies/pie.jpg")]
        #expect(try Sample.read(Sample.script(json), address: expected.source) == expected)
    }

    @Test(arguments: [
        ("PT1.5H", 90), ("P1DT2H", 1560), ("PT900S", 15), ("1 Std. 30 Min.", 90), ("1:30", 90), ("45", 45),
        ("1½ hours", 90), ("20-25 minutes", 25), ("PT0M", nil), ("PT99999999999999999999H", nil),
    ])
    func times(text: String, minutes: Int?) throws {
        #expect(
            try Sample.read(Sample.marked(Sample.ingredientsField, "\"totalTime\": \"\(text)\"")).totalMinutes
                == minutes)
    }

    @Test func aPhotoIsOnlyEverAWebAddress() throws {
        let page = Sample.marked(Sample.ingredientsField, #""image": "file:///soup.png""#)
        #expect(try Sample.read(page).photos.isEmpty)
        let head =
            #"<link rel="canonical" href="https://example.test/soup"><meta property="og:image" content="/a.png">"#
        let recipe = try Sample.read(head + page)
        #expect(
            recipe.photos == [.address("https://example.test/a.png")]
                && recipe.source == "https://example.test/soup")
    }

    @Test func ofSeveralRecipesThePagesOwnIsReadAndTheOthersAreNamed() throws {
        let other = Sample.script(Sample.json.replacing("Soup", with: "Dal").replacing("300", with: "500"))
        let recipe = try Sample.read(
            #"<meta property="og:title" content="Soup | Site">"# + other + Sample.script(Sample.json))
        #expect(recipe.isSampleSoup)
        #expect(recipe.warnings == ["The page has other recipes, which were skipped: Dal."])
    }

    @Test func missingStepsAreSaid() throws {
        #expect(
            try Sample.read(Sample.marked(Sample.ingredientsField)).warnings == [
                "No steps were found on the page."
            ])
    }

    @Test(arguments: [("itemscope itemtype", "itemprop"), ("typeof", "property")])
    func microdataAndRDFa(type: String, property: String) throws {
        let recipe = try Sample.read(
            """
            <div \(type)="https://schema.org/Recipe">
            <p \(property)="author" \(type)="https://schema.org/Person"><span \(property)="name">Ann</span></p>
            <b \(property)="name">Soup</b><time \(property)="totalTime" datetime="PT40M">a while</time>
            \(Sample.ingredients.map { "<span \(property)=recipeIngredient>\($0)</span>" }.joined())
            <div \(property)="recipeInstructions">\(Sample.stepList)</div></div>
            """)
        #expect(recipe.isSampleSoup && recipe.totalMinutes == 40)
    }

    @Test func dataQuotedInAScriptIsRead() throws {
        #expect(
            try Sample.read("<script>app.push([1, \(Sample.json.debugDescription)])</script>").isSampleSoup)
        let state = "<script>state = {\"steps\": \(Sample.steps)}</script>"
        #expect(
            try Sample.read("<h1>Soup</h1><h2>Ingredients</h2>" + Sample.ingredientList + state).isSampleSoup)
    }

    @Test func aBareObjectIsRead() {
        #expect(SchemaRecipe.recipe(inJSON: Data(Sample.json.utf8))?.isSampleSoup == true)
        #expect(SchemaRecipe.recipe(inJSON: Data(#"{"@type": "Person", "name": "Ann"}"#.utf8)) == nil)
    }

    @Test func fieldsLoseTheirTags() {
        #expect(WebPage.plainText("<p>Salt &amp; <b>oil</b></p><p>a<br>b</p>") == "Salt & oil\na\nb")
        #expect(WebPage.plainText("Keep at <5 °C, R&D") == "Keep at <5 °C, R&D")
    }
}
