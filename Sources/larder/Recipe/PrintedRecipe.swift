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

    init(_ written: Recipe, scaledBy factor: Fraction?, file: String) {
        let recipe = factor.map(written.scaled) ?? written
        let name = URL(fileURLWithPath: file).deletingPathExtension().lastPathComponent
        let facts = written.facts
        self.file = file
        title = TypedText.tidied(recipe.title.isEmpty ? name : recipe.title)
        ingredients = recipe.lines.compactMap(\.ingredient?.phrase).map(TypedText.tidied)
        steps = recipe.texts(of: .step).map(TypedText.tidied)
        sections = recipe.texts(of: .header).map(TypedText.tidied)
        tags = recipe.tags
        markdown = recipe.standardText(fallbackTitle: title)
        yield = factor.flatMap(facts.yield(scaledBy:)) ?? facts.yield
        (totalMinutes, image) = (facts.minutes, recipe.photoNames.first)
    }
}
