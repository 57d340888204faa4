import LarderCore
import TestSupport
import Testing

struct RecipeLayoutTests {
    /// Ingredients and steps are parted by semicolons. Each digit is the step of an ingredient, from 1.
    @Test(
        arguments: [
            ("2 red onions; 3 tomatoes", "Heat a pan.; Fry the onions.; Add a tomato and more onion.", "23"),
            ("1 tsp sesame oil; 2 tbsp olive oil", "Heat the oil.; Finish with sesame oil.", "21"),
            ("black pepper; 1 bell pepper", "Slice the pepper.; Add salt and pepper.", "21"),
            ("1 l chicken stock; 4 chicken thighs", "Brown the chicken.; Pour in the broth.", "21"),
            ("50 g butter; 2 tbsp peanut butter", "Warm the peanut butter.; Add the butter.", "21"),
            ("2 tbsp soy sauce; 1 leek", "Start the sauce with the leek.; Add the soy sauce.", "21"),
            ("1 can black beans; 1 can kidney beans; 1 leek", "Fry the leek.; Add the beans.", "221"),
            (
                "1 leek; 2 spring onions; 1 zucchini", "Fry the leek.; Add the courgette.; Add scallions.",
                "132"
            ),
            (
                "1 leek; 200 g penne; 1 lb ground beef", "Boil the pasta.; Brown the meat.; Add the leek.",
                "312"
            ),
            ("1 leek; 1 tsp cumin; 1 tsp paprika", "Fry the leek.; Stir in the spices.", "122"),
            ("2 eggs; 1 cup flour; 1 tsp baking soda", "Beat the eggs.; Fold in the dry ingredients.", "122"),
            ("1 banana; 1 cup milk; mint", "Chill a glass.; Blend all ingredients.; Top with mint.", "223"),
            ("1 leek; 2 eggs; dill", "Mix all ingredients except the dill.; Bake.; Finish with dill.", "113"),
            ("1 leek; 2 eggs; 1 cup milk", "Fry the leek.; Cool.; Add the remaining ingredients.", "133"),
            ("1 leek; 2 eggs; 1 cup milk", "Heat a pan.; Mix the first two ingredients.; Add milk.", "223"),
            ("1 leek; salt; 2 eggs", "Fry the leek.; Add the eggs.; Season well.", "132"),
            ("1 leek; parsley, to serve", "Fry the leek.; Cool.; Serve.", "13"),
            ("1 cup rice; 1 leek", "While the rice cooks, chop the leek.; Add the rice.", "21"),
            ("100 g butter; 2 eggs", "Butter a tin.; Beat the eggs.; Melt the butter.", "32"),
            ("1 leek; 2 tbsp water", "Fry the leek.; Stir in 2 tbsp. water.; Thin with more water.", "12"),
            ("1 leek; 1 cup flour", "Fry the leek.; Sift 1 C. flour over it.; Add more flour.", "12"),
            ("1 cup cream; 100 g butter", "Cream the butter.; Whip the cream.", "21"),
            (
                "1 leek; 2 eggs; 1 tsp sumac; 1 cup milk", "Fry the leek.; Add the eggs.; Add the milk.",
                "1223"
            ),
            ("1 cup sugar; 2 tbsp sugar", "Sprinkle with 2 tbsp sugar.; Boil 1 cup sugar.", "21"),
            (
                "2 Zwiebeln; 2 EL Olivenöl; 1 Prise Salz", "Öl erhitzen.; Zwiebel braten.; Kräftig salzen.",
                "213"
            ),
            ("1 c. à soupe d'huile; 2 carottes", "Râpez la carotte.; Versez l’huile.", "21"),
            ("玉ねぎ 1個; 醤油 大さじ1", "鍋を温める。; 玉ねぎを炒める。; 醤油を加える。", "23"),
        ])
    func placesEachIngredient(ingredients: String, steps: String, expected: String) {
        let names = ingredients.split(separator: "; ").map(String.init)
        let lines = ["# Dish"] + names.map { "- " + $0 } + steps.split(separator: "; ").map(String.init)
        var (places, step) = ([String: Int](), 1)
        for line in Recipe(lines.joined(separator: "\n")).withIngredientsBesideSteps().lines {
            if line.kind == .step { step += 1 }
            if line.kind == .ingredient { places[line.text] = step }
        }
        #expect(names.map { String(places[$0] ?? 0) }.joined() == expected)
    }

    /// A slash stands for a line end.
    @Test(
        arguments: [
            // Stock headers go, with the blank lines that they leave.
            (
                "# T//> Good.//## Ingredients//- leek/* 2 eggs//## Method//1. Beat the eggs.//2. Add the leek./",
                "# T//> Good.//* 2 eggs//1. Beat the eggs.//- leek//2. Add the leek./"
            ),
            // Groups with steps of their own become sections, and each has its own sugar.
            (
                "# T/## Base/- flour/- sugar/## Icing/- lemon/- sugar/## Method/Mix flour and sugar./Bake./Mix lemon and sugar.",
                "# T/## Base/- flour/- sugar/Mix flour and sugar./Bake./## Icing/- lemon/- sugar/Mix lemon and sugar."
            ),
            // Any other group's header becomes a caption.
            (
                "# T/- noodles/- leek/## For the sauce/- honey/- miso/## Method/Boil the noodles./Mix the sauce ingredients./Add the leek.",
                "# T/- noodles/Boil the noodles./> For the sauce/- honey/- miso/Mix the sauce ingredients./- leek/Add the leek."
            ),
            // Unless the steps' own header says as much.
            (
                "# T/## For the rice/- rice/- salt/## For the dip/- yogurt/- salt/## Make the dip/Salt the yogurt./## Cook the rice/Boil rice with salt.",
                "# T/## Make the dip/- yogurt/- salt/Salt the yogurt./## Cook the rice/- rice/- salt/Boil rice with salt."
            ),
            // A recipe in parts is laid out part by part.
            (
                "# T/## Dough/- flour/- butter/Sift the flour./Rub in the butter./## Filling/- apples/- butter/Peel the apples./Fry in butter.",
                "# T/## Dough/- flour/Sift the flour./- butter/Rub in the butter./## Filling/- apples/Peel the apples./- butter/Fry in butter."
            ),
            // Tips are no ingredients.
            (
                "# T/- leek/Heat a pan./Fry the leek./## Tips/- A leek keeps well",
                "# T/Heat a pan./- leek/Fry the leek./## Tips/- A leek keeps well"
            ),
            ("# T/Heat a pan./Fry the leek./- leek", "# T/Heat a pan./- leek/Fry the leek./"),
            ("- leek/Heat a pan./Fry the leek.", "#/Heat a pan./- leek/Fry the leek."),
        ])
    func keepsTheMeaningOfHeaders(before: String, after: String) {
        for ending in ["\n", "\r\n"] {
            let recipe = Recipe(before.replacing("/", with: ending))
            #expect(recipe.withIngredientsBesideSteps().text == after.replacing("/", with: ending))
        }
    }

    @Test(arguments: [
        "", "# List\n- milk\n- eggs\n", "# T\n## Method\nStir.",
        "# T\n- leek\n- salt\nFry the leek.\n- eggs\nAdd the eggs and salt.\n",
        "# T\n" + String(repeating: "- leek\n", count: 301) + "Heat.\nFry the leek.",
    ])
    func leavesAloneWhatHasNothingToMove(text: String) {
        #expect(Recipe(text).withIngredientsBesideSteps().text == text)
    }

    @Test(arguments: 0..<8 as Range<UInt64>)
    func losesNothingAndSettles(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let lists = [
            "- 2 eggs", "- Oil | 1 tbsp | ", "* sesame oil", "- salt and pepper", "- salt", "-",
            "- 200 g penne",
            "• dill, to serve", "- 2 EL Öl", "## For the sauce", "## Ingredients", "For the top:", "",
            "> Note",
        ]
        let methods = [
            "Heat the oil.", "1. Beat the eggs with salt.", "Mix the sauce ingredients.", "Season.", "Serve",
            "",
            "Add the next 99999999999999999999 ingredients.", "Add the last 0 ingredients", "Boil the pasta.",
            "\\- Öl", "## Method", "## Sauce", "## Tips", "![](a.jpg)", "---", "Step 2:", "\u{301}",
        ]
        for _ in 0..<25 {
            var lines = Bool.random(using: &random) ? ["# T"] : []
            for pool in [lists, methods, lists + methods].prefix(.random(in: 2...3, using: &random)) {
                lines += (0..<Int.random(in: 0...8, using: &random)).compactMap { _ in
                    pool.randomElement(using: &random)
                }
            }
            let recipe = Recipe(lines.joined(separator: ["\n", "\r\n", "\r"][Int(seed % 3)]))
            let laidOut = recipe.withIngredientsBesideSteps()
            #expect(laidOut.texts(of: .ingredient).sorted() == recipe.texts(of: .ingredient).sorted())
            #expect(laidOut.withIngredientsBesideSteps().text == laidOut.text)
            #expect(laidOut.title == recipe.title && laidOut.photoNames == recipe.photoNames)
            let steps = [recipe, laidOut].map { $0.texts(of: .step).filter { $0 != "For the top:" } }
            #expect(steps[0] == steps[1], "\(recipe.text)")
        }
    }
}
