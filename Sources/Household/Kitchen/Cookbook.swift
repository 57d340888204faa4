import LarderCore
import SQLite

/// What a recipe takes of one of the household's items.
struct WantedItem {
    let item: ID<KnownItem>
    let name: String
    var want = Want()
}

/// Works out what recipes take, and reads each recipe and item only once for that.
final class Cookbook {
    private static let mostDepth = 3
    /// For one request, however its recipes name each other.
    private static let mostLines = 50_000

    let records: Records
    private var linesRead = 0
    private var ingredients: [ID<StoredRecipe>: [RecipeReading.Ingredient]] = [:]
    private var survivors: [String: ID<KnownItem>] = [:]
    private var titles: [String: ID<StoredRecipe>]?

    init(_ records: Records) {
        self.records = records
    }

    /// In the order of first use, without tap water. A line such as "1 recipe pizza dough" stands for the
    /// ingredients of the recipe with that title.
    func wants(of recipe: ID<StoredRecipe>, scale: String) throws -> [WantedItem] {
        var wants: [WantedItem] = []
        var places: [ID<KnownItem>: Int] = [:]
        func gather(_ recipe: ID<StoredRecipe>, _ scale: Fraction, within: [ID<StoredRecipe>]) throws {
            for line in try lines(of: recipe) {
                let name = Self.plain(line.name)
                guard !name.isEmpty, !Want.isWater(name) else { continue }
                let parts = line.portion?.wantedParts(scaledBy: scale) ?? []
                if let times = parts.first?.first?.recipes, within.count < Self.mostDepth,
                    let inner = try self.recipe(named: name), !within.contains(inner)
                {
                    try gather(inner, times, within: within + [inner])
                    continue
                }
                let item = try survivor(of: line.item)
                let place = places[item] ?? wants.count
                if place == wants.count {
                    wants.append(WantedItem(item: item, name: Entry(asTyped: name).title))
                }
                places[item] = place
                wants[place].want.parts += parts
            }
        }
        try gather(recipe, Limit.scale(scale), within: [recipe])
        return wants
    }

    /// A reading follows a merge of items only within a minute, and names items that do not exist yet.
    func survivor(of item: String) throws -> ID<KnownItem> {
        if let known = survivors[item] { return known }
        let id = ID<KnownItem>(rawValue: item) ?? KnownItem.id(of: item)
        let survivor = try records.lineage(of: id).last?.id ?? id
        survivors[item] = survivor
        return survivor
    }

    private func lines(of recipe: ID<StoredRecipe>) throws -> [RecipeReading.Ingredient] {
        let lines = try ingredients[recipe] ?? records.recipe(recipe).reading?.ingredients ?? []
        ingredients[recipe] = lines
        linesRead += lines.count
        guard linesRead <= Self.mostLines else { throw Problem.tooMuchToWorkOut }
        return lines
    }

    /// The oldest with that title.
    private func recipe(named name: String) throws -> ID<StoredRecipe>? {
        if titles == nil {
            let all: [(String, ID<StoredRecipe>)] = try records.database.fetchAll(
                "SELECT title, id FROM recipe WHERE household = \(records.household) AND state = 'kept' ORDER BY created"
            ) { try (RecipeQuery.folded($0.next()), $0.next()) }
            titles = Dictionary(all) { first, _ in first }
        }
        return titles?[RecipeQuery.folded(name)]
    }

    /// Without Markdown's emphasis, and with a link's label in place of the link.
    private static func plain(_ name: String) -> String {
        guard name.utf8.count <= Limit.itemCharacters, name.contains(where: "[*".contains) else {
            return name
        }
        return name.replacing(#/\[([^\[\]]+)\]\([^\s\[\]]+\)/#) { $0.1 }
            .replacing(#/\*\*?([^\s*][^*]*)\*\*?/#) { $0.1 }
    }
}

extension Problem {
    static let tooMuchToWorkOut = Problem(
        .conflict, code: "too_much_to_work_out",
        cause: "That takes more than 500 meals, 50,000 ingredients or 500,000 comparisons with stock.",
        remedy: "Ask about days that are nearer, or split the longest recipes.")
}
