import Testing

@testable import RecipeImport

enum TextSamples {
    static func read(_ text: String, named name: String? = nil) throws -> ImportedRecipe {
        let results = TextFormats.recipes(in: text, fileName: name)
        try #require(results.count == 1)
        return try results[0].get()
    }

    static let grocery = "# Toast\n\n> Serves 1. #quick\n\n- Bread | 2 slices | \n\nToast for 2 mins.\n"

    static let cooklang = """
        ---
        title: "Dal: the quick one"
        servings: 4|8
        tags:
          - indian
          - one pot
        time:
          prep: 10 min
          cook: 1h30
        difficulty: easy
        ---

        = Lentils

        Rinse @red lentils{=1 / 2%cup} -- not brown ones
        and boil them in a #deep pan{} for ~lentils{20%minutes}.

        > Skim the foam.

        == Tadka ==

        Fry @onion{1}(sliced) [- or two,
        if small -] with @?chilli and the @&red lentils{}. Serve with @./sides/Rice{}.
        """

    static let recipeMD = """
        # Pea soup

        Green and *quick*.

        *soup, 1,5 stars*

        **1,5 l, 4 servings**

        ---

        - *500 g* peas
          - frozen will do

        ## To finish

        1. *1 tbsp* [mint oil](./oil.md)

        ---

        1. Boil, as
           [shown](https://example.org/peas).
        2. Blend.

        > Freezes well.

        ![A bowl](bowl.jpg)
        """

    static let mealMaster = """
        MMMMM----- Recipe via Meal-Master (tm) v8.05

              Title: Crêpes
         Categories: Sweet, French
              Yield: 4 servings

          1 1/2 c  Flour; sifted                       2 lg Eggs
              1 T  Butter, melted and                  1 t  Sugar
                   -cooled

        MMMMM--------------------------FILLING-------------------------------
              ½ c  Jam

          Whisk it all, and fry thinly
          at 190°.

          Source: Aunt Bé

        MMMMM

        """

    static let mail = """
        From: Gran <gran@example.org>
        Subject: Fwd: that soup

        Hi Sam,

        Lovely to see you on Sunday. Here is the soup you asked about, I have been
        making it since before your mother was born.

        Leek and potato soup
        Serves 4 | Prep: 10 mins | Cook: 1 hour

        2 leeks, sliced
        a knob of butter
        salt and pepper

        For the croutons
        2 slices stale bread

        Melt the butter in a large pan and sweat the leeks until they are soft but
        not brown. Add the potatoes and enough water to cover them, then leave for
        20 minutes with the lid on.

        Blend. Fry the bread and scatter it on top.

        Tip: it freezes well.

        Let me know how it goes!

        Lots of love,
        Gran
        """

    static let markdown = """
        ---
        title: Flatbread
        tags: [bread, quick]
        ---

        Soft and **quick**.

        ## Ingredients (serves 4)

        ### Dough
        * 200 g [flour](https://example.org/flour)
        * yogurt,
          the thick kind

        ---
        ## Method

        - Mix.
        - Rest

        ## Notes
        - Freezes
        """

    static let all = [grocery, cooklang, recipeMD, mealMaster, mail, markdown]
}
