import Crypto
import Foundation
import LarderCore

/// The recipes that have no file. A new file that is like one of them is its file, renamed or put back.
struct Strays {
    private var byLikeness: [Likeness: [ID<StoredRecipe>]] = [:]
    private var claimed: Set<ID<StoredRecipe>> = []

    init(in visit: Visit) throws {
        try visit.folder.read { stored in
            for (id, _, state) in try stored.recipeVersionsForMirror() {
                let record = visit.records[id]
                guard record.map({ visit.entries[$0.name] == nil }) ?? (state == .kept) else { continue }
                var likenesses = try stored.revisions(of: id, after: record?.base).map {
                    Likeness.whole(digest: Crypto.sha256($0.text))
                }
                if let record {
                    likenesses +=
                        try [.whole(digest: record.digest)] + Likeness.all(of: stored.recipe(id).text)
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
        return try visit.folder.read { try $0.revisions(of: id, after: nil) }.first { $0.says(text) }.map {
            FileRecord(recipe: id, name: entry.name, title: Recipe(text).title, base: $0.id)
        }
    }
}
