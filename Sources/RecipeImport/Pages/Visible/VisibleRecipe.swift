/// The ingredients and steps that a page shows, whatever its markup says.
struct VisibleRecipe {
    private(set) var ingredients: [ImportedRecipe.Element]
    private(set) var steps: [ImportedRecipe.Element]
    private(set) var notes: [ImportedRecipe.Element]
    /// False where only their place suggests that they are the steps.
    private(set) var hasSureSteps = true
    /// Whether it would pass for a recipe on a page that does not claim to hold one.
    private(set) var standsAlone = true
    /// The node where the ingredients start.
    private(set) var start: Int?
    let title: String?

    /// Of several lists, takes the one most like the `marked` ingredients.
    init(on page: Page, like marked: [String]) {
        let card = RecipeCard(on: page)
        (title, start) = (card.title, card.start)
        (ingredients, steps, notes) = (card.ingredients, card.steps, card.notes)
        if !ingredients.isEmpty, !steps.isEmpty { return }

        let (known, lists) = (Wordbag(marked), IngredientList.all(on: page))
        let list = lists.best { list in
            let own = Wordbag(marked.isEmpty ? [] : list.items.map(\.text))
            return Double(list.weight) * (0.2 + known.share(in: own) * own.share(in: known))
        }
        let parts = list?.parts(among: lists, on: page) ?? []
        start = start ?? parts.first?.items.first?.line.first
        if ingredients.isEmpty {
            ingredients = parts.flatMap { parts.count == 1 ? $0.withoutLoneHeading : $0.elements }
        }
        let foods = Foods(ingredients.filter { !$0.isHeading }.map(\.wording).nonEmpty ?? marked)
        if steps.isEmpty { findSteps(using: foods, listedIn: parts, on: page) }
        if steps.isEmpty, !ingredients.isEmpty {
            steps = ScriptData(page: page).stepLists.first { foods.share(usedIn: $0) >= 0.5 } ?? []
        }
        guard card.ingredients.isEmpty else { return }
        standsAlone = list.map { isRecipe($0, used: foods.share(usedIn: steps)) } ?? false
    }

    private mutating func findSteps(using foods: Foods, listedIn parts: [IngredientList], on page: Page) {
        let all = StepList.all(on: page, after: parts)
        let best = all.best { list in
            let isClose = parts.contains {
                min(
                    abs(list.span.lowerBound - $0.span.upperBound),
                    abs($0.span.lowerBound - list.span.upperBound)) < 10
            }
            let signs = [list.isNamed, list.isNamed, list.isNumbered, isClose].count { $0 }
            return foods.share(usedIn: list.elements) + Double(signs) / 4 + Double(
                min(list.elements.count, 8)) / 50
        }
        guard let best, best.isNamed || foods.share(usedIn: best.elements) >= 0.2 else { return }
        let ofParts = parts.compactMap { part in
            all.first { (0..<3).contains($0.span.lowerBound - part.span.upperBound) }
        }
        steps = parts.count > 1 && ofParts.count > 1 ? ofParts.flatMap(\.elements) : best.elements
        hasSureSteps = best.isNamed || best.isNumbered
        if notes.isEmpty,
            let heading = page.rows[best.span.upperBound...].prefix(2).firstIndex(where: { $0.part == .notes }
            )
        {
            let rows = page.rows[(heading + 1)...].prefix(12)
            notes = rows.prefix { $0.kind == .prose && $0.shape == rows.first?.shape }.map { .note($0.text) }
        }
    }

    /// Shops list ingredients and weights too, but have no steps that use them.
    private func isRecipe(_ list: IngredientList, used: Double) -> Bool {
        guard hasSureSteps && !steps.isEmpty || list.items.contains(where: { $0.line.look != .link }) else {
            return false
        }
        guard list.isNamed else { return list.items.count >= 3 && list.withUnits >= 2 && used >= 0.5 }
        return list.withUnits >= 3 || used >= 0.4 || list.withUnits >= 1 && hasSureSteps && !steps.isEmpty
    }
}

private struct Foods {
    /// Of each ingredient, the beginnings of its words, which survive most inflection.
    private let stems: [[String]]

    init(_ ingredients: [String]) {
        stems = ingredients.prefix(60).map { line in
            line.terms.prefix(12)
                .filter { $0.utf8.count > 2 && !$0.startsWithNumeral }
                .filter { !Vocabulary.units.contains($0) && !Vocabulary.fillers.contains($0) }
                .map { String($0.prefix(5)) }
        }
    }

    func share(usedIn steps: [ImportedRecipe.Element]) -> Double {
        let start = steps.map(\.wording).joined(separator: " ").utf8.prefix(10_000)
        let text = String(decoding: start, as: UTF8.self).lowercased()
        return Double(stems.count { $0.contains(where: text.holds) }) / Double(max(1, stems.count))
    }
}
