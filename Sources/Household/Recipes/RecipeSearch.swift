import LarderCore
import SQLite

package enum RecipeShelf: String, CaseIterable, Sendable {
    /// All that are not deleted.
    case all
    case favourites, deleted

    fileprivate var condition: SQL {
        switch self {
        case .all: "state = 'kept'"
        case .favourites: "state = 'kept' AND favourite"
        case .deleted: "state = 'removed'"
        }
    }
}

extension Records {
    /// The best match first, and otherwise by title. Texts are read one at a time, and only for a query.
    package func recipeSummaries(on shelf: RecipeShelf, matching query: RecipeQuery) throws -> [RecipeSummary]
    {
        let summaries = try database.fetchAll(
            """
            SELECT id, title, revision, favourite, rival_of FROM recipe
            WHERE household = \(household) AND \(shelf.condition) ORDER BY title COLLATE NOCASE, id
            """
        ) {
            try RecipeSummary(
                id: $0.next(), title: $0.next(), revision: $0.next(), favourite: $0.next(Int.self) == 1,
                rivalOf: $0.next())
        }
        guard !query.isEmpty else { return summaries }
        var byRank: [Int: [RecipeSummary]] = [:]
        for summary in summaries {
            let recipe = try recipe(summary.id)
            let rank = query.rank(title: recipe.title, text: recipe.text) {
                recipe.reading?.ingredients.map(\.name) ?? []
            }
            if let rank { byRank[rank, default: []].append(summary) }
        }
        return byRank.sorted { $0.key < $1.key }.flatMap(\.value)
    }
}
