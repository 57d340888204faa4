/// The markup of recipe plugins and of the hRecipe microformat, which many sites share.
struct RecipeCard {
    private static let ingredientClasses: Set<Substring> = [
        "wprm-recipe-ingredient-group", "wpurp-recipe-ingredients", "tasty-recipes-ingredients",
        "tasty-recipe-ingredients",
        "mv-create-ingredients", "ersingredients", "jetpack-recipe-ingredients", "zlrecipe-ingredients-list",
        "recipe-card-ingredients", "cooked-recipe-ingredients", "simmer-ingredients", "dr-ingredients-list",
        "penci-recipe-ingredients", "p-ingredient",
    ]
    private static let stepClasses: Set<Substring> = [
        "wprm-recipe-instruction-group", "wpurp-recipe-instructions", "tasty-recipes-instructions",
        "tasty-recipe-instructions",
        "mv-create-instructions", "ersinstructions", "jetpack-recipe-directions",
        "zlrecipe-instructions-list",
        "recipe-card-directions", "cooked-recipe-directions", "simmer-instructions", "dr-instructions",
        "penci-recipe-method", "e-instructions",
    ]
    private static let noteClasses: Set<Substring> = [
        "wprm-recipe-notes", "wpurp-recipe-notes", "tasty-recipes-notes", "mv-create-notes", "ersnotes",
        "jetpack-recipe-notes", "recipe-card-notes",
    ]
    private static let titleClasses: Set<Substring> = [
        "wprm-recipe-name", "wpurp-recipe-title", "tasty-recipes-title", "mv-create-title", "ersname",
        "jetpack-recipe-title", "recipe-card-title",
    ]

    /// Every class above holds one of these, so that most elements need no closer look.
    private static let stems = ["recipe", "mv-create", "ingredient", "instructions", "ersn"]

    private(set) var title: String?
    /// The node where the ingredients start.
    private(set) var start: Int?
    private(set) var ingredients: [ImportedRecipe.Element] = []
    private(set) var steps: [ImportedRecipe.Element] = []
    private(set) var notes: [ImportedRecipe.Element] = []

    /// The first card on the page.
    init(on page: Page) {
        var (index, microformat) = (0, 0..<0)
        while index < page.labels.count {
            defer { index += 1 }
            guard Self.stems.contains(where: page.labels[index].holds) || microformat.contains(index) else {
                continue
            }
            let classes = page.labels[index].utf8.split(separator: 0x20).map(Substring.init)
            let generic = microformat.contains(index) ? classes : []
            if classes.contains("hrecipe") || classes.contains("h-recipe") {
                microformat = page.document.subtree(index)
            }
            let isIngredient =
                generic.contains("ingredient") || classes.contains(where: Self.ingredientClasses.contains)
            if classes.contains(where: Self.titleClasses.contains) || generic.contains("fn")
                || generic.contains("p-name")
            {
                if ingredients.isEmpty, generic.isEmpty || title == nil {
                    title = page.text(of: index).nonEmpty ?? title
                }
                if !ingredients.isEmpty, !steps.isEmpty { return }
            } else if isIngredient {
                if !steps.isEmpty, !ingredients.isEmpty { return }
                start = start ?? index
                ingredients += Self.rows(in: index, on: page).map {
                    $0.isSubheading || $0.line.item == nil && ($0.line.isHeading || $0.part != nil)
                        ? .heading($0.text) : .amongIngredients($0.text)
                }
            } else if generic.contains("instructions") || classes.contains(where: Self.stepClasses.contains) {
                steps += Self.rows(in: index, on: page).compactMap {
                    $0.isSubheading || $0.line.item == nil && $0.part != nil
                        ? .heading($0.text) : .amongSteps($0.text)
                }
            } else if classes.contains(where: Self.noteClasses.contains) {
                notes += page.lines(in: index).filter { !$0.isHeading && $0.look != .control }.map {
                    .note($0.text)
                }
            } else {
                continue
            }
            index = page.document[index].end - 1
        }
    }

    /// Without the card's own headings and its switches for units and scale.
    private static func rows(in element: Int, on page: Page) -> [Row] {
        let rows = page.rows(from: page.lines(in: element)).filter {
            $0.line.look != .control && !$0.line.isHidden
        }
        let isList = rows.contains { $0.line.item != nil }
        return rows.filter { row in
            guard row.line.item == nil else { return true }
            if row.part != nil { return row.text.terms.count > 2 || Vocabulary.purpose(in: row.text) != nil }
            return row.isSubheading
                || row.kind != .furniture && (!isList || page.document[row.line.block].name == "p")
        }
    }
}
