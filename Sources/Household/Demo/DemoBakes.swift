extension DemoRecipe {
    static let bakes: [DemoRecipe] = [
        """
        # Rosemary Focaccia
        > No kneading, only waiting. Serves 8. #bread #baking #vegan
        ## Dough
        - Bread flour | 500 g
        - Instant yeast | 1 1/2 tsp
        - Salt | 2 tsp
        Stir these together with four fifths of the flour's weight in warm water. Cover for 30 mins [Rest].
        With a wet hand, fold each side of the dough over the middle. Leave for 1 hour and 30 minutes [First rise].
        ## Bake
        - Olive oil | 4 tbsp
        Pour half of the oil into a tin, turn the dough in it, and leave it to spread for 45 mins [Second rise].
        - Rosemary | 2 sprigs | Leaves picked
        - Flaky salt | 1 tsp
        Heat the oven to 230 °C. Pour on the rest of the oil, dimple deeply, and scatter with the rosemary and salt.
        Bake for 20-25 mins [Bake], until deep gold. Cool on a rack so that the base stays crisp.
        """,
        """
        # Saturday Pancakes
        > Robin's, and not to be argued with. Serves 4. #breakfast #vegetarian
        - All-purpose flour | 2 cups
        - Sugar | 2 tbsp
        - Baking powder | 2 tsp
        - Baking soda | 1/2 tsp
        Whisk the dry things in a large bowl.
        - Buttermilk | 2 cups
        - Eggs | 2
        - Butter | 3 tbsp | Melted
        Beat these together and fold them in, leaving the lumps. Let the batter stand for 10 mins [Batter].
        - Blueberries | 1 cup
        Ladle into a medium-hot pan and dot with berries. Cook for 2 mins [First side], flip, and give them 90 seconds [Second side].
        """,
        """
        # Brown Butter Cookies
        > Crisp at the edge and soft in the middle. Makes 18 cookies. #baking #sweet #freezer
        - Butter | 3/4 cup
        Cook the butter until it foams and smells of nuts. Pour it into a bowl and cool for 15 mins [Cool].
        - Brown sugar | 1 cup
        - Eggs | 2
        - Vanilla extract | 2 tsp
        Whisk in the sugar, eggs and vanilla until glossy.
        - All-purpose flour | 2 cups
        - Baking soda | 3/4 tsp
        - Salt | 1/2 tsp
        - Dark chocolate | 8 oz | Chopped
        Fold in the rest, and chill for 1 hour [Chill].
        Heat the oven to 350 °F. Scoop onto lined trays, well apart, and bake for 10-12 mins [Bake].
        > The scoops freeze well, and bake straight from frozen.
        """,
    ]
}
