import Foundation
import LarderCore
import SQLite

// A server that is killed between writing a file and recording it must not take that file for an edit.
// It knows its own by the text, which is one that the recipe has had since the record was made.

extension Records {
    /// The present revision and, newest first, those between `base` and it. All of them without a `base`.
    func revisions(of recipe: ID<StoredRecipe>, after base: ChangeID?) throws -> [Revision] {
        let current = try self.recipe(recipe).current
        guard current.id != base else { return [current] }
        let between = try fetchAll(
            RecipeVersion.self,
            where: """
                recipe = \(recipe) AND state = \(RecipeVersion.State.earlier) AND created > coalesce(
                    (SELECT created FROM recipe_version WHERE household = \(household) AND id = \(base)), 0)
                ORDER BY created DESC
                """)
        return [current] + between.map(\.revision)
    }
}

extension FileRecord {
    /// As it would be had the file been recorded, if the file is the mirror's own. Otherwise as it is.
    func caughtUp(with entry: FolderEntry, text: String, digest: Data, in records: Records) throws
        -> FileRecord
    {
        guard digest != self.digest,
            let own = try records.revisions(of: recipe, after: base).first(where: { $0.says(text) })
        else { return self }
        var record = self
        (record.base, record.digest) = (own.id, digest)
        if entry.name != name { record.title = Recipe(text).title }
        return record
    }
}
