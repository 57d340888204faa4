import Foundation
import LarderCore
import RecipeImport

/// Larder's format with its layout, scaling and merging, and plain text, Cooklang, RecipeMD and MealMaster.
/// Three sections are a text and two edits of it.
enum RecipesTarget {
    private static let scales = [Fraction(2, over: 3), Fraction(1000)].compactMap(\.self)

    static func run(_ input: Data) throws -> Reach {
        let sections = input.sections
        if sections.count == 3 { return try merge(sections[1].text, sections[2].text, of: sections[0].text) }
        let text = TextFile(input).text
        try use(Recipe(text))
        let name = [nil, "Soup.txt", "Soup.md", "Soup.cook"][input.count % 4]
        let recipes = RecipeSource.read(bytes: input, name: name).compactMap { try? $0.get() }
        for imported in recipes {
            let recipe = try imported.written()
            if imported.original == nil { try layOut(recipe) }
        }
        return Reach(isRead: !recipes.isEmpty)
    }

    private static func use(_ recipe: Recipe) throws {
        let reading = recipe.reading { $0 }
        let readBack = try JSON.decode(RecipeReading.self, from: JSON.encode(reading))
        try require(readBack == reading, "a stored reading reads back the same")
        _ = (recipe.tasks, recipe.photoNames, recipe.standardText(fallbackTitle: "Soup"))
        _ = RecipeQuery(recipe.title).rank(title: "Soup", text: recipe.text) { [] }
        let fileName = safeFileName(recipe.title)
        try require(
            fileName.utf8.count <= 200 && !fileName.utf8.contains(UInt8(ascii: "/")), "a file name is safe",
            fileName)
        let scale = scales[recipe.text.utf8.count / 4 % scales.count]
        for ingredient in recipe.lines.compactMap(\.ingredient) {
            _ = (
                Recipe.listAmount(ingredient.amount, scaledBy: scale),
                Recipe.listNote(ingredient.amount)
            )
        }
        _ = reading.ingredients.map { $0.portion?.wantedParts(scaledBy: scale) }
        let scaled = recipe.scaled(by: scale)
        try require(scaled.kinds == recipe.kinds, "scaling keeps each line's kind", scaled.text)
        try layOut(recipe)
    }

    private static func layOut(_ recipe: Recipe) throws {
        let laidOut = recipe.withIngredientsBesideSteps()
        try require(
            laidOut.texts(of: .ingredient).sorted() == recipe.texts(of: .ingredient).sorted(),
            "layout keeps each ingredient once", laidOut.text)
        // A short line may be a label, such as "Method:", and those may go.
        let prose = [RecipeLine.Kind.step, .note, .photo].flatMap(recipe.texts).filter { $0.count > 60 }
        try require(
            Set(prose).isSubset(of: laidOut.lines.map(\.text)), "layout keeps the prose", laidOut.text)
    }

    private static func merge(_ ours: String, _ theirs: String, of base: String) throws -> Reach {
        guard let merged = Recipe.merged(base: base, ours: ours, theirs: theirs) else { return .refused }
        func lines(_ text: String) -> Set<String> { Set(TypedText.lines(of: text)) }
        let added = lines(ours).union(lines(theirs)).subtracting(lines(base))
        try require(added.isSubset(of: lines(merged)), "a merge keeps every new line", merged)
        return .read
    }
}

extension Recipe {
    fileprivate var kinds: [RecipeLine.Kind] { lines.map(\.kind) }
}

extension ImportedRecipe {
    /// As it would be saved, checked against what was imported.
    @discardableResult
    func written() throws -> Recipe {
        let recipe = Recipe(markdown(photoNames: []))
        let reading = recipe.reading { $0 }
        guard original == nil else { return recipe }
        try require(!recipe.title.isEmpty, "a written recipe has its title", recipe.text)
        try require(
            recipe.texts(of: .ingredient).count == ingredients.count
                && reading.ingredients.count <= ingredients.count,
            "a written recipe has its ingredients", recipe.text)
        try require(
            recipe.texts(of: .step).count == steps.count { !RecipeLine.step($0).isEmpty },
            "a written recipe has its steps", recipe.text)
        return recipe
    }
}
