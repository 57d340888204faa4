import RecipeImport
import Testing

struct VisiblePageTests {
    private typealias Sample = SamplePage

    @Test(
        "A page without markup is read as it shows",
        arguments: [
            Sample.body,
            "<h1>Soup</h1><h2>Method</h2>\(Sample.stepList)<h2>Ingredients</h2>\(Sample.ingredientList)",
            "<h1>Soup</h1>\(Sample.ingredientList)<p>\(Sample.steps[0])<p>\(Sample.steps[1])",
            "<h1>Soup</h1><p><b>Zutaten</b><br>\(Sample.ingredients.joined(separator: "<br>"))</p><p><b>Zubereitung</b></p><p>1. \(Sample.steps[0])<br>2. \(Sample.steps[1])</p>",
            "<title>Soup | Ann cooks</title><h1>Ann cooks</h1><h2>Soup</h2><h3>材料</h3>\(Sample.ingredientList)<h3>作り方</h3>\(Sample.stepList)",
            """
            <h1>Soup</h1><h2>Ingredients</h2><table><tr><td>red lentils<td>300 g<tr><td>2<td>onions, chopped
            <tr><td><span class=a>1</span><span class=b>tbsp</span><td>cumin<tr><td><td>Salt</table>
            <section><div><h4>Step 1</h4><p>\(Sample.steps[0])</div><div class="advert"><p>Buy our very good pans today.</div>
            <div><h4>Step 2</h4><p>\(Sample.steps[1])</div></section>
            """,
            Sample.body.replacing("</ul>", with: "</ul><ul hidden><li>10 oz red lentils<li>2 onions</ul>"),
            Sample.body + "<h2>Comments</h2><ol><li>I added more lentils and cumin, and loved it.</ol>",
        ])
    func layouts(html: String) throws {
        let recipe = try Sample.read(html)
        #expect(recipe.isSampleSoup && recipe.headers.isEmpty, "\(recipe)")
    }

    @Test func servingsTimesAndNotesComeAlong() throws {
        let facts = "<p>Serves 4</p><dl><dt>Prep time<dd>10 mins<dt>Cook time<dd>1 hour 5 mins</dl>"
        let recipe = try Sample.read(facts + Sample.body + "<h2>Notes</h2><p>It keeps for three days.</p>")
        #expect(recipe.yield == "4" && recipe.prepMinutes == 10 && recipe.cookMinutes == 65)
        #expect(recipe.elements.last == .note("It keeps for three days."))
    }

    @Test func eachPartOfADishIsRead() throws {
        let recipe = try Sample.read(
            """
            <h1>Pie</h1><div><h3>Crust</h3><ul><li>200 g flour<li>100 g butter<li>1 egg</ul><p>Rub the butter into the flour, and add the egg.</p>
            <p>Chill it for an hour, wrapped.</p>
            <h3>Ingredients for the filling</h3><ul><li>500 g apples<li>50 g sugar</ul><p>Stew the apples with the sugar.</p></div>
            """)
        #expect(recipe.ingredients == ["200 g flour", "100 g butter", "1 egg", "500 g apples", "50 g sugar"])
        #expect(recipe.headers == ["Crust", "For the filling"] && recipe.steps.count == 3)
    }

    @Test(
        arguments: [
            ("wprm-recipe-name", "wprm-recipe-ingredient-group", "wprm-recipe-instruction-group"),
            ("tasty-recipes-title", "tasty-recipes-ingredients", "tasty-recipes-instructions"),
            ("mv-create-title", "mv-create-ingredients", "mv-create-instructions"),
            ("fn", "ingredient", "instructions"), ("p-name", "p-ingredient", "e-instructions"),
        ])
    func aPluginsCardWinsOverTheArticle(title: String, ingredients: String, steps: String) throws {
        let recipe = try Sample.read(
            """
            <h1>My week</h1><h2>Ingredients</h2><ul><li>1 cup of patience<li>2 cups of love</ul>
            <div class="hrecipe"><p class="\(title)">Soup</p>
            <div class="\(ingredients)"><h3>Ingredients</h3><button>2x</button><h4>Base</h4>\(Sample.ingredientList)</div>
            <div class="\(steps)">\(Sample.stepList)</div></div>
            """)
        #expect(recipe.isSampleSoup && recipe.headers == ["Base"])
    }

    @Test(
        "Markup that is poorer than the page gives way",
        arguments: [
            Sample.marked(
                #""recipeIngredient": ["red lentils", "onions", "cumin", "salt"]"#, Sample.stepsField),
            Sample.marked(
                #""recipeIngredient": "\#(Sample.ingredients.joined(separator: " "))""#, Sample.stepsField),
            Sample.marked(
                #""recipeIngredient": ["300 g red lentils", "2 onions", "chopped", "1 tbsp cumin", "Salt"]"#),
            Sample.marked(
                Sample.ingredientsField, #""recipeInstructions": "\#(Sample.steps.joined(separator: " "))""#),
            Sample.marked(Sample.ingredientsField, #""recipeInstructions": "See our website.""#),
            Sample.marked(#""recipeIngredient": []"#),
        ])
    func poorerMarkup(script: String) throws {
        #expect(try Sample.read(script + Sample.body).isSampleSoup)
    }

    @Test func goodMarkupKeepsItsWordsAndGainsThePagesHeadings() throws {
        let body = Sample.body.replacing("<li>1 tbsp", with: "</ul><h3>Spices</h3><ul><li>1 tablespoon")
        let recipe = try Sample.read(Sample.script(Sample.json) + body)
        #expect(recipe.isSampleSoup && recipe.elements[2] == .header("Spices"))
    }

    @Test(
        "A page with no recipe says so",
        arguments: [
            "",
            """
            <h1>Food prices rise</h1><p>A kilo of flour costs more than it did last year, the office said.</p>
            <ul><li>12 shops closed<li>3 mills opened<li>40 farms were sold</ul><p>The shops and mills blame the farms.</p>
            <h2>Method</h2><p>We asked 1,000 people by telephone in May.</p>
            """,
            """
            <h1>Tomato soup, 400 g</h1><p>£1.20</p><h2>Ingredients</h2><p>Tomatoes (89%), water, sugar, salt.</p>
            <h2>Directions</h2><p>Empty into a pan and heat gently.</p>
            <h2>Nutrition</h2><table><tr><td>Fat<td>2 g<tr><td>Sugars<td>5 g<tr><td>Salt<td>0.6 g</table>
            """,
            """
            <h1>Baking ingredients</h1><ul><li><a href=a>1 kg plain flour</a><li><a href=b>500 g caster sugar</a>
            <li><a href=c>250 g butter</a></ul><p>We deliver flour, sugar and butter on every weekday.</p>
            """,
            """
            <h1>Hand cream</h1><h2>Ingredients</h2><ul><li>Aqua<li>Glycerin<li>Parfum</ul>
            <h2>Directions</h2><p>Rub into dry hands twice a day.</p>
            """,
            Sample.script(
                #"{"@type": "ItemList", "itemListElement": [{"@type": "Recipe", "name": "Dal"}, {"@type": "Recipe", "name": "Pie"}]}"#
            )
                + """
                <h1>Our best soups</h1><ul><li><a href=a>5 ingredient dal</a><li><a href=b>20 minute pie</a>
                <li><a href=c>3 bean chilli</a></ul><p>Try the dal, the pie or the chilli tonight.</p>
                """,
        ])
    func noRecipe(html: String) {
        let problem = #expect(throws: Unreadable.self) { try Sample.read(html) }
        #expect(problem?.cause == "No recipe was found on this page.")
    }
}
