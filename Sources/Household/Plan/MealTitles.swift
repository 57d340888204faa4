import LarderCore
import SQLite

// A meal has a copy of its recipe's title, so that showing it needs no recipes and outlasts their deletion.

extension Records {
    /// A title that the recipe had earlier comes from a phone that has not heard of its renaming.
    func mealTitle(given: String?, for recipe: StoredRecipe?) throws -> String {
        let own = try Limit.optionalText(given, "A meal's title", atMost: Limit.itemCharacters)
        guard let recipe else {
            guard let own else { throw Problem.empty("A meal's title") }
            return own
        }
        let present = Self.mealTitle(ofRecipe: recipe.title)
        guard let own, own != present else { return present }
        return try earlierTitles(of: recipe.id).contains(own) ? present : own
    }

    fileprivate static func mealTitle(ofRecipe title: String) -> String {
        let tidy = TypedText.tidied(title)
        return tidy.isEmpty ? "Untitled recipe" : tidy
    }

    private func earlierTitles(of recipe: ID<StoredRecipe>) throws -> [String] {
        try database.fetchAll(
            String.self,
            """
            SELECT DISTINCT substr(text, 1, \(Limit.titleCharacters * 2)) FROM recipe_version
            WHERE household = \(household) AND recipe = \(recipe) AND state = \(RecipeVersion.State.earlier)
            """
        ).map { Self.mealTitle(ofRecipe: Limit.shortened(title: Recipe($0).title)) }
    }
}

extension Transaction {
    /// For just before a recipe is saved. Meals with a title of their own keep it.
    func retitleMeals(of recipe: StoredRecipe) throws {
        let old = try database.fetchOne(
            String.self, "SELECT title FROM recipe WHERE household = \(household) AND id = \(recipe.id)")
        guard let old, old != recipe.title else { return }
        try database.execute(
            """
            UPDATE meal INDEXED BY meal_by_recipe
            SET version = \(version), title = \(Records.mealTitle(ofRecipe: recipe.title))
            WHERE household = \(household) AND recipe = \(recipe.id) AND title = \(Records.mealTitle(ofRecipe: old))
            """)
    }

    /// After a merge, in which one side may have renamed a recipe that the other planned.
    func retitleMergedMeals() throws {
        let unlike = try database.fetchAll(
            """
            SELECT DISTINCT m.recipe, m.title FROM meal m
            CROSS JOIN recipe r ON r.household = m.household AND r.id = m.recipe
            WHERE m.household = \(household) AND m.title != r.title
            """
        ) { try ($0.next(ID<StoredRecipe>.self), $0.next(String.self)) }
        for (recipe, old) in unlike {
            let new = try records.mealTitle(given: old, for: records.recipe(recipe))
            try database.execute(
                """
                UPDATE meal INDEXED BY meal_by_recipe SET version = \(version), title = \(new)
                WHERE household = \(household) AND recipe = \(recipe) AND title = \(old) AND title != \(new)
                """)
        }
    }
}
