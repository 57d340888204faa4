import Foundation
import LarderCore
import RecipeImport

/// A recipe with the options of `larder recipe read` applied.
struct ShownRecipe {
    let imported: ImportedRecipe
    let factor: Fraction?
    /// In Grocery's format, before scaling.
    let written: Recipe

    init(_ imported: ImportedRecipe, scaledBy factor: Fraction?, isBeside: Bool) {
        (self.imported, self.factor) = (imported, factor)
        let recipe = Recipe(imported.original ?? imported.markdown(photoNames: []))
        written = isBeside ? recipe.withIngredientsBesideSteps() : recipe
    }

    var scaled: Recipe { factor.map(written.scaled) ?? written }

    /// The source's own lines, with only their quantities changed.
    var ingredients: [String] {
        guard let factor else { return imported.ingredients }
        return imported.ingredients.map { line in
            // A bar would cut the line into Grocery's fields.
            let text = Recipe("- " + line.replacingOccurrences(of: "|", with: "¦")).scaled(by: factor).text
            return String(text.unicodeScalars.dropFirst(2)).replacingOccurrences(of: "¦", with: "|")
        }
    }

    var yield: String? {
        if let factor, let scaled = written.facts.yield(scaledBy: factor) { return scaled }
        return imported.yield.map { Int($0) == nil ? $0 : $0 == "1" ? "1 serving" : "\($0) servings" }
    }

    var totalMinutes: Int? {
        let stages = [imported.prepMinutes, imported.cookMinutes].compactMap(\.self)
        return imported.totalMinutes ?? (stages.isEmpty ? nil : stages.reduce(0, &+))
    }

    var imageAddress: String? {
        imported.photos.lazy.compactMap { if case .address(let address) = $0 { address } else { nil } }.first
    }
}
