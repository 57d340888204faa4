import LarderCore
import RecipeImport
import SQLite

extension Records {
    /// A recipe that the household has, and that seems to be this one. It is advice for someone who then
    /// decides, so a source address in common is enough.
    package func recipeLike(_ imported: ImportedRecipe) -> ID<StoredRecipe>? {
        RecipeMark.all(of: imported.text(.classic, photos: [])).lazy
            .compactMap { try? recipes(with: $0).first }.first
    }

    /// The recipe that an import takes for the one with these marks. Those in `met` stand for another recipe
    /// of the same import already, which tells that this one is a variation unless it is the very same.
    func duplicate(with marks: [RecipeMark], met: Set<ID<StoredRecipe>>) throws -> ID<StoredRecipe>? {
        for mark in marks where mark.weight != .hint {
            let found = try recipes(with: mark).first { mark.weight == .sure || !met.contains($0) }
            if let found { return found }
        }
        return nil
    }

    /// Oldest first, and without the deleted.
    private func recipes(with mark: RecipeMark) throws -> [ID<StoredRecipe>] {
        // "0" is the character after "/". The cross join keeps SQLite from starting with the recipes.
        try database.fetchAll(
            ID<StoredRecipe>.self,
            """
            SELECT r.id FROM recipe_mark m CROSS JOIN recipe r ON r.household = m.household AND r.id = m.recipe
            WHERE m.household = \(household) AND m.id > \(mark.hash + "/") AND m.id < \(mark.hash + "0")
                AND r.state = \(StoredRecipe.State.kept)
            ORDER BY r.created, r.id
            """)
    }
}

extension Transaction {
    /// Keeps the marks of a recipe's present text, and for good those of its first, which is what a file
    /// that is imported again still says.
    func mark(_ recipe: StoredRecipe) throws {
        let own: SQL =
            "recipe_mark INDEXED BY recipe_mark_by_recipe WHERE household = \(household) AND recipe = \(recipe.id)"
        let isFirst = try database.fetchOne(Int.self, "SELECT 1 FROM \(own) LIMIT 1") == nil
        try database.execute("DELETE FROM \(own) AND first = 0")
        try keep(RecipeMark.all(of: recipe.text), of: recipe.id, forGood: isFirst)
    }

    func keep(_ marks: [RecipeMark], of recipe: ID<StoredRecipe>, forGood: Bool) throws {
        for mark in marks {
            try database.execute(
                """
                INSERT OR IGNORE INTO recipe_mark
                VALUES (\(household), \(mark.hash + "/" + recipe.rawValue), \(recipe), \(forGood ? 1 : 0))
                """)
        }
    }
}
