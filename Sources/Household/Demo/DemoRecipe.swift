/// One of the demo household's recipes.
struct DemoRecipe: ExpressibleByStringLiteral, Sendable {
    let text: String

    static let all = suppers + bakes
    static let favourite = suppers[0]

    /// Writes the lines as Grocery does: two bars in each ingredient, and a blank line between elements
    /// unless both are ingredients.
    init(stringLiteral compact: String) {
        var text = ""
        var followsIngredient = false
        for line in compact.split(separator: "\n") {
            let isIngredient = line.hasPrefix("- ")
            if !text.isEmpty && !(isIngredient && followsIngredient) { text += "\n" }
            text += line + (isIngredient && line.count { $0 == "|" } < 2 ? " | \n" : "\n")
            followsIngredient = isIngredient
        }
        self.text = text
    }

    private static let suppers: [DemoRecipe] = [
        """
        # Lemony Orzo with Peas
        > One pan, and on the table in 25 minutes. Serves 3. #weeknight #vegetarian
        - Butter | 2 tbsp
        - Leek | 1 | Thinly sliced
        - Garlic | 2 cloves | Grated
        Melt the butter in a wide pan and soften the leek and garlic for 5 mins [Soften], without letting them colour.
        - Orzo | 240 g
        - Vegetable stock | 750 ml | Hot
        Stir in the orzo, pour on the stock and simmer for 8-10 mins [Orzo]. Stir often, as it likes to stick.
        - Frozen peas | 150 g
        - Lemon | 1 | Zest and juice
        - Parmesan | 50 g | Finely grated
        Add the peas for 2 mins [Peas]. Take off the heat, and beat in the lemon and Parmesan until creamy.
        > It thickens as it stands. Loosen leftovers with a splash of water.
        """,
        """
        # Red Lentil Soup
        > What we make when the fridge is empty. Serves 4. #soup #vegan #freezer
        - Olive oil | 2 tbsp
        - Onion | 1 | Chopped
        - Carrots | 2 | Diced
        Cook the onion and carrots gently in the oil for 8 mins [Soften].
        - Ground cumin | 2 tsp
        - Tomato paste | 2 tbsp
        Add the cumin and tomato paste, and stir for 1 minute until they smell toasty.
        - Red lentils | 300 g | Rinsed
        - Vegetable stock | 1.5 l
        Add the lentils and stock, cover, and simmer for 20 mins [Simmer].
        - Lemon | 1/2 | Juiced
        - Salt | 1 tsp
        Blend half of the soup, stir it back in, and season with the lemon and salt.
        """,
        """
        # Roast Chicken and Potatoes
        > Sunday lunch in one tin. Serves 4. #sunday #chicken
        ## The bird
        - Whole chicken | 1.6 kg
        - Butter | 2 tbsp | Soft
        - Salt | 2 tsp
        - Lemon | 1 | Halved
        Heat the oven to 200 °C. Dry the chicken, rub it with the butter and salt, and put the lemon inside.
        ## The tin
        - Potatoes | 1 kg | Cut into chunks
        - Garlic | 6 cloves | Unpeeled
        - Thyme | 4 sprigs
        - Olive oil | 2 tbsp
        Toss everything in a roasting tin and sit the chicken on top.
        Roast for 1 hour and 20 minutes [Roast], until the thickest part of the thigh reaches 74 °C.
        Lift the chicken out to rest for 15 mins [Rest], while the potatoes go back in to crisp.
        > Keep the bones for stock.
        """,
        """
        # Shakshuka
        > Breakfast or supper, straight from the pan. Serves 2. #eggs #weeknight #vegetarian
        - Olive oil | 2 tbsp
        - Onion | 1 | Sliced
        - Red bell pepper | 1 | Sliced
        Fry the onion and pepper in the oil for 10 mins [Peppers], until soft and sweet.
        - Smoked paprika | 1 tsp
        - Ground cumin | 1/2 tsp
        - Canned tomatoes | 400 g
        Add the spices and then the tomatoes, and let it bubble for 10 mins [Sauce].
        - Eggs | 4
        - Feta | 60 g | Crumbled
        Make four hollows and crack an egg into each. Cover for 5-7 mins [Eggs], until the whites have set.
        Scatter with the feta, and eat with plenty of bread.
        """,
        """
        # Miso Salmon with Rice
        > The glaze is just as good on aubergine. Serves 2. #fish #weeknight
        ## Rice
        - Jasmine rice | 1 cup | Rinsed
        Bring the rice to the boil with one and a half times as much water. Cover, and cook on low for 12 mins [Rice].
        ## Salmon
        - White miso | 2 tbsp
        - Honey | 1 tbsp
        - Soy sauce | 2 tsp
        - Salmon fillets | 2
        Mix the miso, honey and soy sauce, and spread it over the salmon.
        Grill for 7-9 mins [Salmon], until it is blistered at the edges and flakes easily.
        - Scallions | 2 | Finely sliced
        - Cucumber | 1/2 | In ribbons
        Serve on the rice, with the scallions and cucumber.
        """,
    ]
}
