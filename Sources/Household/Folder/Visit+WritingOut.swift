import Crypto
import Foundation
import LarderCore

/// From the recipes to the folder.
extension Visit {
    func writeOut(_ id: RecipeID) throws {
        let recipe = try folder.read { try $0.recipe(id) }
        if recipe.state == .removed {
            try records[id].map(removeFiles)
            records[id] = nil
            return
        }
        let photos = try folder.read { try $0.photos(of: recipe) }
        guard let old = records[id], let entry = entries[old.name] else {
            return try create(recipe, with: photos)
        }
        let contents = entry.read()
        guard contents.digest == old.digest else {
            records[id]?.stamp = nil
            return
        }
        var isNewText = true
        if case .text(let text, _) = contents {
            isNewText = ![text, Self.titled(text, ifNeedBe: old.title)].contains(where: recipe.current.says)
        }
        if isNewText { try rewrite(entry, as: recipe, expecting: old.digest) }
        records[id]?.base = recipe.revision

        var kind = photos.isEmpty ? old.name.kind : .package
        if photos.isEmpty, entry.isPackage, isNewText, packages.holdsOnlyLarders(entry, old.photos) {
            kind = .recipe
        }
        if kind != old.name.kind || recipe.title != old.title {
            let name = name(for: recipe, kind: kind == .package ? .package : .recipe, leaving: old)
            try packages.move(entry, to: name, knowing: old.photos)
            if !entry.isPackage, name != old.name {
                folder.formerNames[old.name] = .init(recipe: id, base: old.base, since: now)
            }
            entries[old.name] = nil
            records[id]?.name = name
            records[id]?.title = recipe.title
        }
        try finish(recipe, with: photos, mustLookAgain: old.stamp == nil)
    }

    func removeFiles(of record: FileRecord) throws {
        guard let entry = entries[record.name] else { return }
        guard entry.read().digest == record.digest else { throw CarefulWriter.Overtaken() }
        if entry.text != nil {
            try writer.remove(entry.textPath) { FolderEntry.read($0).digest == record.digest }
        }
        if entry.isPackage { try packages.clearAway(entry, knowing: record.photos) }
        entries[record.name] = nil
    }

    private var packages: PackageWriter {
        PackageWriter(folder: folder.path, writer: writer, shelf: folder.households.photoShelf)
    }

    /// A name that somebody chose lasts until the title changes.
    private func name(for recipe: StoredRecipe, kind: EntryName.Kind, leaving old: FileRecord?) -> EntryName {
        let chosen = old.flatMap { $0.title == recipe.title ? $0.name.stem : nil }
        return takenNames.take(for: chosen ?? recipe.title, kind: kind, leaving: old?.name)
    }

    private func create(_ recipe: StoredRecipe, with photos: [String: ID<Photo>]) throws {
        let name = name(for: recipe, kind: photos.isEmpty ? .recipe : .package, leaving: records[recipe.id])
        let bytes = Data(recipe.text.utf8)
        var record = FileRecord(recipe: recipe.id, name: name, title: recipe.title, base: recipe.revision)
        record.digest = Crypto.sha256(bytes)
        if photos.isEmpty {
            try writer.add(bytes, at: folder.path + "/" + name.text)
        } else {
            record.photos = try packages.create(name, text: bytes, photos: photos)
        }
        records[recipe.id] = record
        try finish(recipe, with: photos, mustLookAgain: false)
    }

    private func rewrite(_ entry: FolderEntry, as recipe: StoredRecipe, expecting digest: Data) throws {
        let bytes = Data(recipe.text.utf8)
        if entry.text == nil {
            try writer.add(bytes, at: entry.textPath)
        } else {
            try writer.replace(entry.textPath, with: bytes) { FolderEntry.read($0).digest == digest }
        }
        records[recipe.id]?.digest = Crypto.sha256(bytes)
    }

    /// Puts the photos right, and records the entry as in step.
    private func finish(_ recipe: StoredRecipe, with photos: [String: ID<Photo>], mustLookAgain: Bool) throws
    {
        guard var record = records[recipe.id], var entry = FolderEntry(record.name, in: folder.path) else {
            return
        }
        let before = entries[record.name]?.photos ?? entry.photos
        record.photos = entry.isPackage ? try packages.update(entry, to: photos, knowing: record.photos) : [:]
        if entry.isPackage { entry = FolderEntry(record.name, in: folder.path) ?? entry }
        // The stamp must not vouch for what somebody else has written in the meantime.
        let files = record.photos
        let isAsExpected =
            entry.read().digest == record.digest
            && entry.photos.allSatisfy { $1.stamp == (files[$0]?.stamp ?? before[$0]?.stamp) }
        record.stamp = isAsExpected && !mustLookAgain ? entry.stamp : nil
        record.written = recipe.version
        (records[recipe.id], entries[record.name]) = (record, entry)
    }
}
