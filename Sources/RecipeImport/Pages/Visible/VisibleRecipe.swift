/// The ingredients and steps that a page shows, whatever its markup says.
struct VisibleRecipe {
    enum Certainty: Comparable {
        case guessed, named, card
    }

    private(set) var ingredients: [ImportedRecipe.Element] = []
    private(set) var steps: [ImportedRecipe.Element] = []
    private(set) var notes: [ImportedRecipe.Element] = []
    private(set) var stepCertainty = Certainty.guessed
    /// Whether it would pass for a recipe on a page that does not claim to hold one.
    private(set) var standsAlone = false
    /// The row where the ingredients start.
    private(set) var start: Int?
    let card: RecipeCard

    /// Of several lists, takes the one most like the `marked` ingredients.
    init(on page: Page, like marked: [String]) {
        card = RecipeCard(on: page)
        let known = Wordbag(marked)
        let list = IngredientList.all(on: page).best { list in
            let own = Wordbag(list.elements.map(\.wording))
            return Double(list.weight) * (0.2 + known.share(in: own) * own.share(in: known))
        }
        start = list?.span.lowerBound
        ingredients = card.ingredients.nonEmpty ?? list?.elements ?? []
        let names = (ingredients.filter { !$0.isHeading }.map(\.wording).nonEmpty ?? marked).prefix(60).map(
            Self.stems)
        let method =
            card.steps.isEmpty
            ? StepList.all(on: page, after: list).best { steps in
                let distance = list.map {
                    min(
                        abs(steps.span.lowerBound - $0.span.upperBound),
                        abs($0.span.lowerBound - steps.span.upperBound))
                }
                return Self.share(of: names, usedIn: steps.elements) + (steps.isNamed ? 0.5 : 0)
                    + (steps.isNumbered ? 0.25 : 0)
                    + (distance ?? 0 < 10 ? 0.25 : 0) + Double(min(steps.elements.count, 8)) / 50
            } : nil
        steps = card.steps.nonEmpty ?? method?.elements ?? []
        stepCertainty =
            !card.steps.isEmpty
            ? .card : method?.isNamed == true || method?.isNumbered == true ? .named : .guessed
        notes = card.notes.nonEmpty ?? method.map { Self.notes(after: $0.span.upperBound, on: page) } ?? []
        let used = Self.share(of: names, usedIn: steps)
        if !card.ingredients.isEmpty {
            standsAlone = true
        } else if let list, list.isNamed {
            standsAlone =
                list.withUnits >= 3
                || !steps.isEmpty && (used >= 0.4 || list.withUnits >= 1 && stepCertainty == .named)
        } else if let list {
            standsAlone = list.items.count >= 3 && list.withUnits >= 2 && used >= 0.5
        }
    }

    /// The beginnings of an ingredient's words, which survive most inflection.
    private static func stems(_ ingredient: String) -> [String] {
        ingredient.terms.prefix(12).filter {
            $0.utf8.count > 2 && !$0.startsWithNumeral && !Vocabulary.units.contains($0)
                && !Vocabulary.fillers.contains($0)
        }
        .map { String($0.prefix($0.utf8.count >= 3 * $0.count ? 2 : 5)) }
    }

    private static func share(of names: [[String]], usedIn steps: [ImportedRecipe.Element]) -> Double {
        let text = String(
            decoding: steps.map(\.wording).joined(separator: " ").utf8.prefix(10_000), as: UTF8.self
        ).lowercased()
        return Double(names.count { $0.contains(where: text.holds) }) / Double(max(1, names.count))
    }

    private static func notes(after end: Int, on page: Page) -> [ImportedRecipe.Element] {
        guard let heading = page.rows[end...].prefix(2).firstIndex(where: { $0.part == .notes }) else {
            return []
        }
        let rows = page.rows[(heading + 1)...].prefix(12)
        return rows.prefix { $0.kind == .prose && $0.shape == rows.first?.shape }.map { .note($0.text) }
    }
}

extension Array {
    /// The first of those that score highest.
    func best(by score: (Element) -> Double) -> Element? {
        count == 1 ? first : map { ($0, score($0)) }.max { $0.1 < $1.1 }?.0
    }
}
