import LarderCore

let recipeChanges: [any Change.Type] = [
    SaveRecipe.self, RemoveRecipe.self, RestoreRecipe.self, FavourRecipe.self, SettleRecipe.self,
    AddIngredient.self, TickRecipeLines.self, ScaleRecipe.self, FinishCooking.self, SetTimer.self,
    RemoveTimer.self,
]

/// It yields to an edit that its sender has not seen.
package struct RemoveRecipe: Change {
    package static let kind = "removeRecipe"
    let id: ID<StoredRecipe>
    let seen: ChangeID

    package init(id: ID<StoredRecipe>, seen: ChangeID) {
        self.id = id
        self.seen = seen
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let recipe = try transaction.records.recipe(id)
        guard recipe.state == .kept else { return .applied }
        guard let shown = try transaction.records.revision(seen, of: recipe), recipe.current.says(shown.text)
        else {
            return .yielded(
                Problem(
                    .conflict, code: "changed_meanwhile",
                    cause: "Someone changed “\(recipe.title)” meanwhile, so it was not deleted.",
                    remedy: "Look at what it says now."))
        }
        return try transaction.update(id) { $0.state = .removed }
    }
}

package struct RestoreRecipe: Change {
    package static let kind = "restoreRecipe"
    let id: ID<StoredRecipe>

    package init(id: ID<StoredRecipe>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.update(id) { $0.state = .kept }
    }
}

package struct FavourRecipe: Change {
    package static let kind = "favourRecipe"
    let id: ID<StoredRecipe>
    let favourite: Bool

    package init(id: ID<StoredRecipe>, favourite: Bool) {
        self.id = id
        self.favourite = favourite
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.update(id) { $0.favourite = favourite }
    }
}

/// Keeps a rival as a recipe in its own right.
package struct SettleRecipe: Change {
    package static let kind = "settleRecipe"
    let id: ID<StoredRecipe>

    package init(id: ID<StoredRecipe>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.update(id) { $0.rivalOf = nil }
    }
}

/// The server's own change: which photo each file name in the recipe's text stands for.
struct SetRecipePhotos: Change {
    static let kind = "setRecipePhotos"
    let id: ID<StoredRecipe>
    let photos: [String: String]

    func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.update(id) { $0.photos = photos }
    }
}

extension Transaction {
    fileprivate func update(_ id: ID<StoredRecipe>, _ change: (inout StoredRecipe) -> Void) throws -> Outcome
    {
        var recipe = try records.recipe(id)
        change(&recipe)
        try save(recipe)
        return .applied
    }
}
