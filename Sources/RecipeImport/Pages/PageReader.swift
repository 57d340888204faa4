import Foundation

/// Makes one recipe of a page's markup and of what it shows.
struct PageReader {
    let page: Page
    let address: String?

    var recipe: ImportedRecipe? {
        let marked = PageSchema.recipes(on: page)
        var recipe = main(of: marked) ?? ImportedRecipe(title: "")
        let shown = VisibleRecipe(on: page, like: recipe.ingredients)
        // A page of links to recipes marks each with a name and a photo.
        let claimsOne =
            Set(marked.map(\.title)).count == 1 && !shown.ingredients.isEmpty && !shown.steps.isEmpty
        guard !recipe.elements.isEmpty || shown.standsAlone || claimsOne else { return nil }

        let parts = Self.parts(of: recipe)
        recipe.elements =
            Comparison(marked: parts.ingredients, shown: shown.ingredients).ingredients
            + Comparison(marked: parts.steps, shown: shown.steps).steps(
                areSure: shown.hasSureSteps, summary: recipe.summary
            ).withoutCounting
            + shown.notes
        let title = PageTitle(page: page, start: shown.start)
        recipe.title =
            title.withoutSiteName(recipe.title).nonEmpty ?? shown.title ?? title.text ?? "Untitled recipe"
        recipe.summary = recipe.summary ?? page.meta("og:description", "description")
        addFacts(to: &recipe, around: shown.start)
        addAddresses(to: &recipe)
        recipe.warnings = warnings(for: recipe, among: marked)
        return recipe
    }

    /// The fullest, and of those the one that the page is named for. Another marking of it may fill its gaps.
    private func main(of recipes: [ImportedRecipe]) -> ImportedRecipe? {
        let title = Wordbag([page.meta("og:title") ?? ""])
        let best = recipes.best { recipe in
            (recipe.ingredients.isEmpty ? 0 : 2) + (recipe.steps.isEmpty ? 0 : 2)
                + (Wordbag([recipe.title]).share(in: title) > 0.6 ? 1 : 0)
        }
        guard var best else { return nil }
        for other in recipes where other.title == best.title {
            if best.steps.isEmpty { best.elements += Self.parts(of: other).steps }
            if best.ingredients.isEmpty { best.elements = Self.parts(of: other).ingredients + best.elements }
        }
        return best
    }

    private static func parts(of recipe: ImportedRecipe) -> (
        ingredients: [ImportedRecipe.Element], steps: [ImportedRecipe.Element]
    ) {
        let last = recipe.elements.lastIndex { if case .ingredient = $0 { true } else { false } }
        let end = last.map { $0 + 1 } ?? 0
        // Some sites mark the list's own heading as its first line.
        let ingredients = recipe.elements[..<end].drop {
            $0.wording.terms.count == 1
                && Vocabulary.part(namedBy: $0.wording.terms, standsOut: false) == .ingredients
        }
        return (Array(ingredients), Array(recipe.elements[end...]))
    }

    private func addFacts(to recipe: inout ImportedRecipe, around start: Int?) {
        lazy var facts = PageFacts(on: page, around: start)
        if recipe.yield == nil { recipe.yield = facts.yield }
        guard recipe.prepMinutes == nil, recipe.cookMinutes == nil, recipe.totalMinutes == nil else { return }
        recipe.prepMinutes = facts.minutes(Vocabulary.preparing)
        recipe.cookMinutes = facts.minutes(Vocabulary.cooking)
        recipe.totalMinutes = facts.minutes(Vocabulary.total)
    }

    private func addAddresses(to recipe: inout ImportedRecipe) {
        let canonical = page.document.nodes.first { $0.name == "link" && $0["rel"] == "canonical" }?["href"]
        let own = [canonical, page.meta("og:url"), recipe.source].lazy.compactMap {
            Self.absolute($0, from: nil)
        }.first
        recipe.source = address ?? own
        let base =
            Self.absolute(page.document.nodes.first { $0.name == "base" }?["href"], from: recipe.source)
            ?? recipe.source
        let given = recipe.photos.compactMap { if case .address(let text) = $0 { text } else { nil } }
        let photos = (given + [page.meta("og:image", "twitter:image")]).compactMap {
            Self.absolute($0, from: base)
        }
        recipe.photos = photos.prefix(1).map { .address($0) }
    }

    /// Nil unless it is a web address.
    private static func absolute(_ link: String?, from base: String?) -> String? {
        guard let link, (1..<4000).contains(link.utf8.count) else { return nil }
        let whole = link.hasPrefix("//") && base == nil ? "https:" + link : link
        guard let url = URL(string: whole, relativeTo: base.flatMap { URL(string: $0) })?.absoluteURL,
            ["http", "https"].contains(url.scheme?.lowercased())
        else { return nil }
        return url.absoluteString
    }

    private func warnings(for recipe: ImportedRecipe, among marked: [ImportedRecipe]) -> [String] {
        var warnings: [String] = []
        if recipe.ingredients.isEmpty { warnings.append("No ingredients were found on the page.") }
        if recipe.steps.isEmpty { warnings.append("No steps were found on the page.") }
        let others = marked.filter {
            !$0.ingredients.isEmpty && !$0.title.isEmpty && !$0.title.hasPrefix(recipe.title)
                && $0.ingredients != recipe.ingredients
        }
        if !others.isEmpty {
            warnings.append(
                "The page has other recipes, which were skipped: \(Set(others.map(\.title)).sorted().prefix(10).joined(separator: ", "))."
            )
        }
        if !page.isWhole {
            warnings.append("The page is so large or so deeply nested that only its first part was read.")
        }
        return warnings
    }
}
