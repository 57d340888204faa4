import LarderCore

extension Transaction {
    /// Lists the ingredients on these lines of the text, or else all but tap water. Gives their lines.
    package func list(_ recipe: StoredRecipe, lines numbers: [Int]?, scale: String, in store: Store) throws
        -> [Line]
    {
        let scale = try Limit.scale(scale).scaleText
        let ingredients = recipe.reading?.ingredients ?? []
        let named = numbers.map { Set($0) }
        if let stray = named?.subtracting(ingredients.map(\.line)).min() {
            throw Problem.invalidLine(stray, "an ingredient")
        }
        let additions = ingredients.filter { named?.contains($0.line) ?? !Want.isWater($0.name) }.map {
            AddIngredient(
                id: .random(), store: store.id, recipe: recipe.id, title: recipe.title, name: $0.name,
                amount: $0.portion?.text, scale: scale)
        }
        guard additions.count <= Limit.changesInBatch else { throw Problem.batchTooLarge }
        for addition in additions { try apply(addition) }
        return try records.lines(holding: additions.map(\.id), in: store)
    }

    /// Removes what the recipe asked for and is still to get. Gives the number of needs.
    package func unlist(_ recipe: StoredRecipe, in store: Store) throws -> Int {
        let needs = try records.openNeeds(on: store.list).filter {
            $0.recipe == recipe.id && $0.state == .needed
        }
        if !needs.isEmpty { try apply(Remove(needs: needs)) }
        return needs.count
    }
}
