import Foundation
import LarderCore
import SQLite

/// A text that was saved. An id stands for the same text for good, even across a restore.
struct Revision: Sendable {
    /// That of the change that sent the text, or else one derived from a merge.
    let id: ChangeID
    /// Nil for the folder.
    let author: ID<Member>?
    /// By the clock of the device that saved it.
    let at: Date
    let text: String

    /// Byte for byte: `==` would take two spellings of an accent for the same.
    func says(_ other: String) -> Bool {
        text.utf8.elementsEqual(other.utf8)
    }
}

extension Revision {
    init(_ row: inout Row) throws {
        try self.init(id: row.next(), author: row.next(), at: row.next(), text: row.next())
    }
}

/// A revision that is not its recipe's present one.
struct RecipeVersion: StoredRow {
    enum State: String, Storable {
        case earlier
        /// A save that changed nothing. Phones are not sent it, but their next edit may be based on it.
        case repeated
        /// Too old to keep. Its text is gone.
        case dropped
    }

    static let type = "recipeVersion"
    static let table: SQL = "recipe_version"
    static let columns: SQL = "recipe, state, id, author, at, text"

    let recipe: ID<StoredRecipe>
    let state: State
    let revision: Revision

    private enum CodingKeys: CodingKey { case id, recipe, text, author, at }

    func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(revision.id, forKey: .id)
        try fields.encode(state == .dropped ? nil : recipe, forKey: .recipe)
        try fields.encode(revision.text, forKey: .text)
        try fields.encode(revision.author, forKey: .author)
        try fields.encode(revision.at.milliseconds, forKey: .at)
    }
}

extension RecipeVersion {
    init(_ row: inout Row) throws {
        try self.init(recipe: row.next(), state: row.next(), revision: Revision(&row))
    }
}

extension Records {
    /// The text that a phone knows by this id, and the recipe that it is now part of: the one named, or a
    /// rival that has split from that. Nil if the id is unknown or its text has been dropped.
    func revision(_ id: ChangeID, of named: StoredRecipe) throws -> (text: String, recipe: StoredRecipe)? {
        if id == named.revision { return (named.text, named) }
        if let rival = try fetchAll(StoredRecipe.self, where: "revision = \(id)")
            .first(where: { $0.family == named.family })
        {
            return (rival.text, rival)
        }
        guard let version = try fetchAll(RecipeVersion.self, where: "id = \(id)").first,
            version.state != .dropped, let recipe = try fetch(version.recipe), recipe.family == named.family
        else { return nil }
        return (version.revision.text, recipe)
    }
}

extension Transaction {
    /// Adds to a recipe's history, and drops the oldest of that kind beyond the limit.
    func keep(_ revision: Revision, as state: RecipeVersion.State, of recipe: ID<StoredRecipe>) throws {
        try database.execute(
            """
            REPLACE INTO recipe_version VALUES (\(household), \(revision.id), \(version), \(version), \(recipe),
                \(state), \(revision.author), \(revision.at), \(revision.text.utf8.count), \(revision.text))
            """)
        try database.execute(
            """
            UPDATE recipe_version SET version = \(version), state = \(RecipeVersion.State.dropped), bytes = 0, text = ''
            WHERE rowid IN (
                SELECT rowid FROM recipe_version INDEXED BY recipe_version_by_recipe
                WHERE household = \(household) AND recipe = \(recipe) AND state = \(state)
                ORDER BY created DESC, rowid DESC LIMIT -1 OFFSET \(Limit.recipeVersions))
            """)
    }
}
