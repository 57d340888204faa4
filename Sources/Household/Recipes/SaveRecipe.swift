import Crypto
import Foundation
import LarderCore
import SQLite

/// Gives a recipe a text, and never takes away a line that its sender has not seen.
struct SaveRecipe: Change {
    static let kind = "saveRecipe"
    let id: ID<StoredRecipe>
    let text: String
    /// The revision that the edit began from, or the id of the save that it continues.
    let base: ChangeID?
    let at: Double

    /// Without the text, which the recipe's versions keep: SQLite reads a long entry whole whenever a
    /// search of the log passes it, which would slow every sync.
    func arguments() throws -> String {
        try JSON.text(["id": id.rawValue, "base": base?.rawValue])
    }

    func perform(in transaction: Transaction) throws -> Outcome {
        try Limit.checkRecipe(text)
        let sent = Revision(
            id: transaction.entry.id, author: transaction.device?.member, at: Date(deviceMilliseconds: at),
            text: text)
        guard let named = try transaction.records.fetch(id) else {
            let version = transaction.version
            let new = StoredRecipe(id: id, version: version, created: version, family: id, current: sent)
            try transaction.save(transaction.records.read(new))
            return .applied
        }
        // An edit follows the one that it continues, even into a rival.
        let start = try base.flatMap { try transaction.records.revision($0, of: named) }
        let home = try transaction.take(sent, into: start?.recipe ?? named, editedFrom: start?.text)
        guard home != id else { return .applied }
        return .yielded(
            Problem(
                .conflict, code: "both_versions_kept",
                cause: "Someone else changed “\(named.title)” meanwhile, so both versions are kept.",
                remedy: "Open the recipe to compare them."))
    }
}

/// What became of a text that was saved.
package struct SavedRecipe: Sendable {
    /// The recipe that holds the edit now, merged or not: the one named, or else its rival.
    package let recipe: StoredRecipe
    /// Stands for the text as it was sent, so it is the `base` of a further edit of that text.
    package let sent: ChangeID
}

extension Transaction {
    /// Applies `SaveRecipe` for a caller who is waiting. In a transaction without a device, the author is
    /// the folder.
    @discardableResult
    package func saveRecipe(_ id: ID<StoredRecipe>, text: String, base: ChangeID?) throws -> SavedRecipe {
        try apply(SaveRecipe(id: id, text: text, base: base, at: now.milliseconds))
        let named = try records.recipe(id)
        return SavedRecipe(recipe: try records.revision(entry.id, of: named)?.recipe ?? named, sent: entry.id)
    }

    /// Merges an edit of `base` into a recipe, or else keeps it as a rival, and brings the recipe back if it
    /// was deleted. Gives the id of the one that holds the edit.
    func take(_ edit: Revision, into old: StoredRecipe, editedFrom base: String?) throws -> ID<StoredRecipe> {
        var recipe = old
        recipe.state = .kept
        let merged = Self.merged(edit, into: old.current, editedFrom: base)
        guard let merged, !old.current.says(merged) else {
            if old.state != .kept { try save(recipe) }
            guard merged != nil else { return try keepRival(edit, of: old) }
            try keep(edit, as: .repeated, of: old.id)
            return old.id
        }
        try keep(old.current, as: .earlier, of: old.id)
        recipe.current = edit
        if !edit.says(merged) {
            // The sender's next edit may be of either text, so each has an id of its own.
            try keep(edit, as: .earlier, of: old.id)
            let id = ChangeID(bytes: Crypto.sha256("merge \(edit.id.rawValue) \(merged)"))
            recipe.current = Revision(id: id, author: edit.author, at: edit.at, text: merged)
        }
        try save(records.read(recipe))
        return old.id
    }

    /// Nil if the two cannot be made one.
    private static func merged(_ edit: Revision, into current: Revision, editedFrom base: String?) -> String?
    {
        if current.says(edit.text) { return edit.text }
        guard let base else { return nil }
        if current.says(base) { return edit.text }
        guard let merged = Recipe.merged(base: base, ours: current.text, theirs: edit.text),
            (try? Limit.checkRecipe(merged)) != nil
        else { return nil }
        return merged
    }

    private func keepRival(_ edit: Revision, of recipe: StoredRecipe) throws -> ID<StoredRecipe> {
        let rivals = try database.fetchAll(
            ID<StoredRecipe>.self,
            """
            SELECT id FROM recipe INDEXED BY recipe_rivals
            WHERE household = \(household) AND rival_of = \(recipe.id) AND text = \(edit.text)
            """)
        if let twin = rivals.first { return try take(edit, into: records.recipe(twin), editedFrom: nil) }
        // Derived, so that the change makes the same recipe when it is sent again after a restore.
        let derived = ID<StoredRecipe>(bytes: Crypto.sha256("rival \(edit.id.rawValue)"))
        let rival = StoredRecipe(
            id: try records.fetch(derived) == nil ? derived : .random(), version: version, created: version,
            family: recipe.family, rivalOf: recipe.id, photos: recipe.photos, current: edit)
        try save(records.read(rival))
        return rival.id
    }
}
