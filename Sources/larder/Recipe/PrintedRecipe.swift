import Foundation
import LarderCore

/// A line of `larder recipe read --json`.
struct PrintedRecipe: Encodable {
    let file: String
    let title: String
    @Nullable var yield: String?
    @Nullable var totalMinutes: Int?
    @Nullable var image: String?
    let ingredients: [String]
    let steps: [String]
    let sections: [String]
    let tags: [String]
    let markdown: String
    /// Left out for a recipe in Grocery's format that has none.
    let warnings: [String]?

    /// `name` is that of the recipe's own file, which may be inside `file`.
    init(_ shown: ShownRecipe, file: String, name: String) {
        let (imported, recipe) = (shown.imported, shown.scaled)
        self.file = file
        guard imported.original != nil else {
            (title, steps, sections, tags) = (imported.title, imported.steps, imported.headers, imported.tags)
            (ingredients, markdown, warnings) = (shown.ingredients, recipe.text, imported.warnings)
            (yield, totalMinutes, image) = (shown.yield, shown.totalMinutes, shown.imageAddress)
            return
        }
        let stem = URL(fileURLWithPath: name).deletingPathExtension().lastPathComponent
        let facts = shown.written.facts
        title = TypedText.tidied(recipe.title.isEmpty ? stem : recipe.title)
        ingredients = recipe.lines.compactMap(\.ingredient?.phrase).map(TypedText.tidied)
        steps = recipe.texts(of: .step).map(TypedText.tidied)
        sections = recipe.texts(of: .header).map(TypedText.tidied)
        tags = recipe.tags
        markdown = recipe.standardText(fallbackTitle: title)
        warnings = imported.warnings.isEmpty ? nil : imported.warnings
        yield = shown.factor.flatMap(facts.yield(scaledBy:)) ?? facts.yield
        (totalMinutes, image) = (facts.minutes, recipe.photoNames.first)
    }
}
