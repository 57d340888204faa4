import LarderCore
import RecipeImport

/// Where an import puts ingredients.
package enum ImportLayout: String, Sendable {
    /// Each above the first step that uses it.
    case beside
    /// Where the source has them.
    case classic
}

extension ImportedRecipe {
    /// A photo that has been added, and what a text in Grocery's format calls it.
    typealias StoredPhoto = (id: ID<Household.Photo>, name: String?)

    /// What is saved of it. A text that came in Grocery's format keeps its layout.
    func text(_ layout: ImportLayout, photos: [StoredPhoto]) -> String {
        if let original {
            return photos.filter { $0.name == nil }.reduce(original) { $0 + "\n\n![](\($1.id.fileName))" }
        }
        let text = markdown(photoNames: photos.map(\.id.fileName))
        return layout == .beside ? Recipe(text).withIngredientsBesideSteps().text : text
    }
}
