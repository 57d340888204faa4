import Foundation
import LarderCore
import SQLite

/// A household's recipe. Its text is the truth; the title and the reading are derived from that.
package struct StoredRecipe: StoredRow {
    enum State: String, Encodable, Storable {
        case kept
        /// Deleted, and there to be brought back.
        case removed
    }

    static let type = "recipe"
    static let table: SQL = "recipe"
    static let columns: SQL = """
        id, version, created, family, state, favourite, rival_of, title, photos, reader, reading,
        revision, author, at, text
        """

    package let id: ID<StoredRecipe>
    /// That of the log entry that last changed the row.
    let version: Int
    let created: Int
    /// Its own id or, if it began as a rival, the family of the recipe that it split from.
    let family: ID<StoredRecipe>
    var state = State.kept
    package internal(set) var favourite = false
    /// The recipe with which this one's edit could not be merged, until someone settles that.
    package internal(set) var rivalOf: ID<StoredRecipe>?
    package internal(set) var title = ""
    /// The photo that each file name in the text stands for, where the name is not itself a photo's id.
    package internal(set) var photos: [String: String] = [:]
    var storedReading = StoredReading.none
    var current: Revision

    package var text: String { current.text }
    package var revision: ChangeID { current.id }
    package var savedAt: Date { current.at }
    package var reading: RecipeReading? { storedReading.decoded }

    private enum CodingKeys: CodingKey {
        case id, title, text, revision, reading, photos, favourite, rivalOf, author, at, state, created
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(title, forKey: .title)
        try fields.encode(text, forKey: .text)
        try fields.encode(revision, forKey: .revision)
        try fields.encode(reading, forKey: .reading)
        try fields.encode(photos, forKey: .photos)
        try fields.encode(favourite, forKey: .favourite)
        try fields.encode(rivalOf, forKey: .rivalOf)
        try fields.encode(current.author, forKey: .author)
        try fields.encode(savedAt.milliseconds, forKey: .at)
        try fields.encode(state, forKey: .state)
        try fields.encode(created, forKey: .created)
    }
}

extension StoredRecipe {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), version: row.next(), created: row.next(), family: row.next(), state: row.next(),
            favourite: row.next(Int.self) == 1, rivalOf: row.next(), title: row.next(),
            photos: JSON.decode(from: Data(row.next(String.self).utf8)),
            storedReading: StoredReading(reader: row.next(), json: row.next()), current: Revision(&row))
    }
}

/// A recipe as the JSON API lists it.
package struct RecipeSummary: Encodable, Sendable {
    let id: ID<StoredRecipe>
    let title: String
    let revision: ChangeID
    let favourite: Bool
    @Nullable var rivalOf: ID<StoredRecipe>?
}

extension Records {
    /// Deleted or not.
    package func recipe(_ id: ID<StoredRecipe>) throws -> StoredRecipe {
        guard let recipe = try fetch(id) else { throw Problem.unknownRecipe }
        return recipe
    }

    package func keptRecipe(_ id: ID<StoredRecipe>) throws -> StoredRecipe {
        guard let recipe = try fetch(id), recipe.state == .kept else { throw Problem.unknownRecipe }
        return recipe
    }

    /// The recipes that have changed since that version of the log, deleted ones too, the earliest change
    /// first. Only ids, since the texts together may not fit in memory: `recipe` gives each.
    func recipeIDs(changedAfter version: Int) throws -> [ID<StoredRecipe>] {
        try database.fetchAll(
            ID<StoredRecipe>.self,
            "SELECT id FROM recipe WHERE household = \(household) AND version > \(version) ORDER BY version, id"
        )
    }

    /// Those that are not deleted, by title.
    package func recipeSummaries() throws -> [RecipeSummary] {
        try recipeSummaries(on: .all, matching: RecipeQuery(""))
    }
}

extension Transaction {
    func save(_ recipe: StoredRecipe) throws {
        let (reading, photos) = (recipe.storedReading, try JSON.text(recipe.photos))
        let bytes = recipe.text.utf8.count + reading.json.utf8.count + photos.utf8.count
        try retitleMeals(of: recipe)
        try database.execute(
            """
            REPLACE INTO recipe VALUES (\(household), \(recipe.id), \(version), \(recipe.created), \(recipe.family),
                \(recipe.state), \(recipe.favourite ? 1 : 0), \(recipe.rivalOf), \(recipe.revision),
                \(recipe.current.author), \(recipe.savedAt), \(reading.reader), \(bytes), \(recipe.title), \(photos),
                \(reading.json), \(recipe.text))
            """)
        try mark(recipe)
    }
}

extension Problem {
    package static let unknownRecipe = Problem(
        .missing, code: "unknown_recipe", cause: "This household has no recipe with that id.",
        remedy: "Read the recipes again: it may have been deleted.")
}
