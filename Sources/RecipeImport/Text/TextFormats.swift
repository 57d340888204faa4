import Foundation
import LarderCore

/// Reads the recipes of a text, in whichever format it is.
package enum TextFormats {
    package static func recipes(in text: String, fileName: String?) -> [Result<ImportedRecipe, Unreadable>] {
        let lines = SourceText.lines(of: text)
        if MealMaster.recognises(lines) { return MealMaster.recipes(in: lines) }
        return [Result { () throws(Unreadable) in try recipe(in: text, lines: lines, fileName: fileName) }]
    }

    /// Whether the kinds of its lines have to be guessed.
    package static func isPlain(_ text: String, fileName: String? = nil) -> Bool {
        let lines = SourceText.lines(of: text)
        return !MealMaster.recognises(lines) && TextFormat(of: lines, fileName: fileName) == .plain
    }

    private static func recipe(in text: String, lines: [String], fileName: String?) throws(Unreadable)
        -> ImportedRecipe
    {
        guard text.utf8.count <= Recipe.mostBytes else {
            throw Unreadable(
                cause: "The text is larger than the 1 MB that a recipe may be.", remedy: "Shorten it.")
        }
        guard Recipe(text).lines.contains(where: { $0.kind != .blank }) else {
            throw Unreadable(
                cause: "The text is empty.", remedy: "A recipe starts with a title, such as \"# Soup\".")
        }
        // Pasted boxes may be a recipe's ingredients, and there the lines can be corrected.
        guard fileName == nil || !ListText.recognises(lines) else {
            throw Unreadable(
                cause: "This is a list or a table, not a recipe.",
                remedy: "Use “Import a list…” in the list's menu, or `larder import --list`.")
        }
        var recipe =
            switch TextFormat(of: lines, fileName: fileName) {
            case .grocery: grocery(text)
            case .cooklang: Cooklang.recipe(in: lines)
            case .recipeMD(let recipe): recipe
            case .plain: try plain(text, isFile: fileName != nil)
            }
        if recipe.title.isEmpty { recipe.title = SourceText.title(fromFileName: fileName) }
        return recipe
    }

    private static func grocery(_ text: String) -> ImportedRecipe {
        let written = Recipe(text)
        let elements = written.lines.compactMap { line -> ImportedRecipe.Element? in
            switch line.kind {
            case .header: .header(line.text)
            case .ingredient: .ingredient(line.ingredient?.phrase ?? line.text)
            case .step: .step(line.text)
            case .note: .note(line.text)
            case .title, .photo, .blank: nil
            }
        }
        let facts = written.facts
        var recipe = ImportedRecipe(title: written.title, elements: elements)
        (recipe.original, recipe.tags) = (text, written.tags)
        (recipe.yield, recipe.totalMinutes) = (facts.yield, facts.minutes)
        return recipe
    }

    /// Nobody corrects the guess for a file, and an archive's "Read me" is no recipe.
    private static func plain(_ text: String, isFile: Bool) throws(Unreadable) -> ImportedRecipe {
        let lines = PlainText.guess(text)
        var recipe = PlainText.untitledRecipe(from: lines)
        guard !isFile || !recipe.ingredients.isEmpty else {
            throw Unreadable(
                cause: "No ingredients were found in this text.",
                remedy: "If it is a recipe, paste it into the app, where you can say what each line is.")
        }
        let skipped = lines.filter { $0.kind == .skip && SectionHeading($0.text) == nil }.map(\.text)
        if isFile, !skipped.isEmpty {
            recipe.warnings.append("Skipped as no part of the recipe: \(SourceText.sample(of: skipped)).")
        }
        return recipe
    }
}
