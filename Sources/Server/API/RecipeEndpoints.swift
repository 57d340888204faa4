import Foundation
import HTTP
import Household
import LarderCore

/// A recipe as the JSON API shows it.
private struct RecipeAnswer: Encodable {
    let id: ID<StoredRecipe>
    let title: String
    let text: String
    let revision: ChangeID
    let savedAt: Date
    let favourite: Bool
    @Nullable var rivalOf: ID<StoredRecipe>?
    let photos: [String: String]
    @Nullable var reading: RecipeReading?

    init(_ recipe: StoredRecipe) {
        id = recipe.id
        title = recipe.title
        text = recipe.text
        revision = recipe.revision
        savedAt = recipe.savedAt
        favourite = recipe.favourite
        photos = recipe.photos
        rivalOf = recipe.rivalOf
        reading = recipe.reading
    }
}

private struct NewRecipe: Decodable {
    let text: String
}

private struct RecipeEdit: Decodable {
    let text: String
    let base: ChangeID?
}

private struct Favouring: Decodable {
    let favourite: Bool
}

let recipeEndpoints = [
    Endpoint("GET", "/api/v1/recipes") { call in
        let query = RecipeQuery(call.request.argument("q") ?? "")
        let shelf = try call.argument("shelf", oneOf: RecipeShelf.self) ?? .all
        return try call.read { ["recipes": try $0.recipeSummaries(on: shelf, matching: query)] }
    },
    Endpoint("POST", "/api/v1/recipes") { call in
        let new = try call.body(NewRecipe.self)
        return try await call.write {
            RecipeAnswer(try $0.saveRecipe(.random(), text: new.text, base: nil).recipe)
        }
    },
    Endpoint("GET", "/api/v1/recipes/{recipe}") { call in
        try call.read { RecipeAnswer(try call.recipe(in: $0)) }
    },
    Endpoint("PUT", "/api/v1/recipes/{recipe}") { call in
        let edit = try call.body(RecipeEdit.self)
        return try await call.write { transaction in
            // Deleted or not, since an edit wins over a removal.
            let old = try transaction.records.recipe(call.id("recipe", or: .unknownRecipe))
            let saved = try transaction.saveRecipe(old.id, text: edit.text, base: edit.base ?? old.revision)
            return RecipeAnswer(saved.recipe)
        }
    },
    Endpoint("DELETE", "/api/v1/recipes/{recipe}") { call in
        try await call.write { transaction in
            let recipe = try call.recipe(in: transaction.records)
            try transaction.apply(RemoveRecipe(id: recipe.id, seen: recipe.revision))
            return RecipeAnswer(recipe)
        }
    },
    Endpoint("POST", "/api/v1/recipes/{recipe}/restore") { call in
        try await call.changeRecipe { RestoreRecipe(id: $0) }
    },
    Endpoint("PUT", "/api/v1/recipes/{recipe}/favourite") { call in
        let favourite = try call.body(Favouring.self).favourite
        return try await call.changeRecipe { FavourRecipe(id: $0, favourite: favourite) }
    },
    Endpoint("POST", "/api/v1/recipes/{recipe}/settle") { call in
        try await call.changeRecipe { SettleRecipe(id: $0) }
    },
    Endpoint("GET", "/api/v1/recipes/{recipe}/versions") { call in
        try call.read { ["versions": try $0.versions(of: call.recipe(in: $0))] }
    },
    Endpoint("GET", "/api/v1/recipes/{recipe}/versions/{version}") { call in
        try call.read { try $0.version(call.id("version", or: .unknownVersion), of: call.recipe(in: $0)) }
    },
]

extension Call {
    /// Refused, with nothing changed, if the recipe is a deleted one afterwards.
    fileprivate func changeRecipe(_ change: @escaping @Sendable (ID<StoredRecipe>) -> some Change)
        async throws -> Response
    {
        try await write { transaction in
            try transaction.apply(change(id("recipe", or: .unknownRecipe)))
            return RecipeAnswer(try recipe(in: transaction.records))
        }
    }

    /// The recipe that the path names.
    func recipe(in records: Records) throws -> StoredRecipe {
        try records.keptRecipe(id("recipe", or: .unknownRecipe))
    }
}
