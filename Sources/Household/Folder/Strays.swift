import Crypto
import Foundation

/// The recipes that have no file. A new file that is like one of them is its file, renamed or put back.
struct Strays {
    private var byLikeness: [Likeness: [ID<StoredRecipe>]] = [:]
    private var claimed: Set<ID<StoredRecipe>> = []

    init(in visit: Visit) throws {
        try visit.folder.read { stored in
            for (id, _, state) in try stored.recipeVersionsForMirror() {
                let likenesses: [Likeness]
                if let record = visit.records[id] {
                    guard visit.entries[record.name] == nil else { continue }
                    likenesses =
                        try [.whole(digest: record.digest)] + Likeness.all(of: stored.recipe(id).text)
                } else {
                    // The server may have been killed between writing a file and recording it.
                    guard state == .kept else { continue }
                    likenesses = [.whole(digest: Crypto.sha256(try stored.recipe(id).text))]
                }
                for likeness in likenesses { byLikeness[likeness, default: []].append(id) }
            }
        }
    }

    /// The record that this entry continues, if any.
    mutating func claim(by entry: FolderEntry, text: String, digest: Data, in visit: Visit) throws
        -> FileRecord?
    {
        let likenesses = [.whole(digest: digest)] + Likeness.all(of: text)
        guard let id = likenesses.flatMap({ byLikeness[$0] ?? [] }).first(where: { !claimed.contains($0) })
        else { return nil }
        claimed.insert(id)
        if let record = visit.records[id] { return record }
        let recipe = try visit.folder.read { try $0.recipe(id) }
        guard recipe.current.says(text) else { return nil }
        var record = FileRecord(recipe: id, name: entry.name, title: recipe.title, base: recipe.revision)
        record.digest = digest
        return record
    }
}
