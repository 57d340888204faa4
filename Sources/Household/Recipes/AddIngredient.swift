import LarderCore

/// A need that names the recipe it is for.
struct AddIngredient: Change {
    static let kind = "addIngredient"
    let id: ID<Need>
    let store: ID<Store>
    let recipe: ID<StoredRecipe>
    let title: String
    let name: String
    /// As the recipe writes it.
    let amount: String?
    let scale: String

    func perform(in transaction: Transaction) throws -> Outcome {
        let factor = try Limit.scale(scale)
        let written = try Limit.optionalText(amount, "An amount", atMost: Limit.itemCharacters)
        let scaled = written.flatMap { Recipe.listAmount($0, scaledBy: factor) }
        let note = written.flatMap(Recipe.listNote)
        let outcome = try AddItem(id: id, store: store, text: name, note: note, asTyped: true, amount: scaled)
            .perform(in: transaction)
        var need = try transaction.records.need(id)
        (need.recipe, need.recipeTitle) = (recipe, Limit.shortened(title: TypedText.tidied(title)))
        try transaction.save(need)
        return outcome
    }
}
