import Foundation
import Household
import LarderCore
import RecipeImport

/// A recipe that has been read and not saved, in both layouts.
struct Preview: Encodable, Sendable {
    let title: String
    let classic: String
    let beside: String
    @Nullable var lines: [GuessedLine]?
    let warnings: [String]
    @Nullable var duplicateOf: ID<StoredRecipe>?

    /// `address` becomes the source of a recipe that names none.
    static func make(
        of reading: PreviewSource.Reading, from address: String?, for call: Call, desk: PreviewDesk,
        fetcher: PreviewFetcher
    ) async throws -> Preview {
        var recipe = reading.recipe
        recipe.source = recipe.source ?? address
        let photos = await fetcher.store(recipe.photos, for: call)
        return try await desk.work { [recipe] in
            let classic = recipe.markdown(photoNames: photos.names)
            return Preview(
                title: recipe.title, classic: classic, beside: try besideSteps(classic), lines: reading.lines,
                warnings: recipe.warnings + photos.warnings,
                duplicateOf: try call.households.read(as: call.device) { $0.recipeLike(recipe) })
        }
    }

    static func besideSteps(_ text: String) throws(Problem) -> String {
        try Limit.checkRecipe(text)
        return Recipe(text).withIngredientsBesideSteps().text
    }
}
