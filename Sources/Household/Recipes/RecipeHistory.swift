import Foundation
import LarderCore
import SQLite

/// A version of a recipe as the JSON API shows it.
package struct VersionSummary: Encodable, Sendable {
    let id: ChangeID
    /// A name. Nil for the folder.
    @Nullable var author: String?
    let savedAt: Date
    /// Left out of a listing.
    var text: String?
}

extension Records {
    /// The present one, then the earlier ones from the newest.
    package func versions(of recipe: StoredRecipe) throws -> [VersionSummary] {
        let earlier = try database.fetchAll(
            """
            SELECT id, author, at, '' FROM recipe_version INDEXED BY recipe_version_by_recipe
            WHERE household = \(household) AND recipe = \(recipe.id) AND state = \(RecipeVersion.State.earlier)
            ORDER BY created DESC, rowid DESC
            """
        ) { try Revision(&$0) }
        return try ([recipe.current] + earlier).map { try summary(of: $0, text: nil) }
    }

    package func version(_ id: ChangeID, of recipe: StoredRecipe) throws -> VersionSummary {
        let earlier = try fetchAll(
            RecipeVersion.self,
            where: "id = \(id) AND recipe = \(recipe.id) AND state = \(RecipeVersion.State.earlier)")
        guard let revision = id == recipe.revision ? recipe.current : earlier.first?.revision else {
            throw Problem.unknownVersion
        }
        return try summary(of: revision, text: revision.text)
    }

    private func summary(of revision: Revision, text: String?) throws -> VersionSummary {
        let author: Member? = try revision.author.flatMap(fetch)
        return VersionSummary(id: revision.id, author: author?.name, savedAt: revision.at, text: text)
    }
}

extension Problem {
    package static let unknownVersion = Problem(
        .missing, code: "unknown_version", cause: "The recipe has no version with that id.",
        remedy: "Read its versions again: only the last \(Limit.recipeVersions) are kept.")
}
