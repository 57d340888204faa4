import LarderCore

/// A need that names the recipe it is for.
struct AddIngredient: Change {
    static let kind = "addIngredient"
    let id: ID<Need>
    let store: ID<Store>
    let recipe: ID<StoredRecipe>
    let title: String
    /// As it was read, or the line's first field if the phone had no reading of it yet.
    let name: String
    /// As the recipe writes it.
    let amount: String?
    let scale: String

    func perform(in transaction: Transaction) throws -> Outcome {
        let factor = try Limit.scale(scale)
        let (name, written, _) = try ingredient(in: transaction.records).understood
        let scaled = written.flatMap { Recipe.listAmount($0, scaledBy: factor) }
        let note = written.flatMap(Recipe.listNote)
        let outcome = try AddItem(id: id, store: store, text: name, note: note, asTyped: true, amount: scaled)
            .perform(in: transaction)
        var need = try transaction.records.need(id)
        (need.recipe, need.recipeTitle) = (recipe, Limit.shortened(title: TypedText.tidied(title)))
        try transaction.save(need)
        return outcome
    }

    private func ingredient(in records: Records) throws -> Ingredient {
        if let amount = try Limit.optionalText(amount, "An amount", atMost: Limit.itemCharacters) {
            return Ingredient(name: name, amount: amount)
        }
        // Only the line tells `Salt, flaky | |`, which is all name, from `salt, flaky`.
        let text = Limit.readPart(of: try records.fetch(recipe)?.text ?? "")
        let line = Recipe(text).lines.first {
            $0.ingredient.map { $0.name == name && $0.amount.isEmpty } == true
        }
        return line?.ingredient ?? Ingredient(name: name, amount: nil)
    }
}
