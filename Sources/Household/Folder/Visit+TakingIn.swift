import Crypto
import Foundation
import LarderCore

/// From the folder to the recipes.
extension Visit {
    /// Takes in every entry that has changed and is quiet. The recipes of those that are not are `unsettled`.
    func takeInChanges() throws -> (unsettled: Set<RecipeID>, areNewcomersWaiting: Bool) {
        var unsettled: Set<RecipeID> = []
        var newcomers = entries
        for record in records.values {
            guard let entry = newcomers.removeValue(forKey: record.name), entry.stamp != record.stamp else {
                continue
            }
            let isDone = try consider(entry, recordedAs: record) { text, digest in
                try takeIn(entry, text: text, digest: digest, continuing: record)
            }
            if !isDone { unsettled.insert(record.recipe) }
        }
        var areWaiting = false
        var strays: Strays?
        for entry in newcomers.values.sorted(by: { $0.name.text < $1.name.text }) {
            let isDone = try consider(entry, recordedAs: nil) { text, digest in
                if try takeInAtFormerName(entry, text: text, digest: digest) { return }
                if strays == nil { strays = try Strays(in: self) }
                let record = try strays?.claim(by: entry, text: text, digest: digest, in: self)
                try takeIn(entry, text: text, digest: digest, continuing: record)
            }
            areWaiting = areWaiting || !isDone
        }
        return (unsettled, areWaiting)
    }

    /// A file that begins with no title, as a bare list of ingredients does, is known by its name.
    static func titled(_ text: String, ifNeedBe title: String) -> String {
        let recipe = Recipe(text)
        return title.isEmpty || !recipe.title.isEmpty ? text : recipe.standardText(fallbackTitle: title)
    }

    /// Hands a finished text to `take`. False if the entry has to wait.
    private func consider(
        _ entry: FolderEntry, recordedAs record: FileRecord?, take: (String, Data) throws -> Void
    ) throws -> Bool {
        func isQuiet(for patience: Duration) -> Bool {
            self.isQuiet(entry.name.text, stamp: entry.stamp, for: patience)
        }
        guard isQuiet(for: Patience.edit) else { return false }
        if isSkipped(entry) { return true }
        guard hasTimeLeft() else { return false }
        let contents = entry.read()
        guard !watcher.isBeingWritten(entry.path),
            FolderEntry(entry.name, in: folder.path)?.stamp == entry.stamp
        else {
            comeBack(at: now + Patience.edit)
            return false
        }
        switch contents {
        case .unusable(let cause):
            Log.write("Skipped \(entry.path.debugDescription): \(cause).")
            skipUntilChanged(entry)
        case .blank(let digest):
            guard var record else {
                skipUntilChanged(entry)
                break
            }
            guard isQuiet(for: Patience.doubtful) else { return false }
            // There is nothing in it to lose, so it is written again.
            (record.digest, record.stamp, record.written) = (digest, entry.stamp, nil)
            records[record.recipe] = record
        case .text(let text, let digest):
            if let record, try looksCutShort(text, of: record), !isQuiet(for: Patience.doubtful) {
                return false
            }
            do {
                try take(text, digest)
            } catch let problem as Problem where ![.unavailable, .diskFull].contains(problem.kind) {
                folder.log(problem, about: entry.path)
                skipUntilChanged(entry)
            }
        }
        return true
    }

    private func looksCutShort(_ text: String, of record: FileRecord) throws -> Bool {
        guard text.utf8.last != 0x0A else { return false }
        let whole = try folder.read { try $0.recipe(record.recipe).text }
        return whole.utf8.starts(with: text.utf8)
            && whole.utf8.dropFirst(text.utf8.count).dropLast().contains(0x0A)
    }

    /// Without a record, it makes a new recipe. The edit and its record are saved as one.
    private func takeIn(_ entry: FolderEntry, text: String, digest: Data, continuing old: FileRecord?) throws
    {
        let text = Self.titled(text, ifNeedBe: old?.title ?? entry.name.stem)
        try Limit.checkRecipe(text)
        let old = try folder.read { try old?.caughtUp(with: entry, text: text, digest: digest, in: $0) }
        let photos = try PhotoIntake(from: entry, for: text, knowing: old?.photos ?? [:], into: folder)
        let (name, stamp) = (entry.name, photos.isComplete ? entry.stamp : nil)
        let updated: @Sendable (FileRecord) -> FileRecord = { record in
            var record = record
            (record.name, record.stamp, record.digest, record.written) = (name, stamp, digest, nil)
            record.photos = photos.files
            return record
        }
        if let old, old.digest == digest, photos.changed.isEmpty {
            records[old.recipe] = updated(old)
            if !photos.isComplete { skipUntilChanged(entry) }
            return
        }
        let record = try folder.write { transaction in
            let id = old?.recipe ?? .random()
            let saved =
                old?.digest == digest ? nil : try transaction.saveRecipe(id, text: text, base: old?.base)
            let holder = try saved?.recipe ?? transaction.records.recipe(id)
            try photos.apply(to: holder, in: transaction)
            var record = updated(
                old ?? FileRecord(recipe: id, name: name, title: holder.title, base: holder.revision))
            record.base = saved?.sent ?? record.base
            try record.save(in: transaction.records)
            return record
        }
        (records[record.recipe], savedRecords[record.recipe]) = (record, record)
        if !photos.isComplete { skipUntilChanged(entry) }
    }

    /// Whether it was an edit from an editor that does not know that the recipe's file has moved.
    private func takeInAtFormerName(_ entry: FolderEntry, text: String, digest: Data) throws -> Bool {
        folder.formerNames = folder.formerNames.filter { $0.value.since + .seconds(3600) > now }
        guard let former = folder.formerNames[entry.name],
            let recipe = try folder.read({ try $0.fetch(former.recipe) }), recipe.state == .kept,
            let moved = records[recipe.id], entries[moved.name] != nil, Likeness.areAlike(text, recipe.text)
        else { return false }
        let saved = try folder.write { try $0.saveRecipe(former.recipe, text: text, base: former.base) }
        folder.formerNames[entry.name] = .init(recipe: former.recipe, base: saved.sent, since: now)
        // If it has changed again, the next visit takes that in too.
        if (try? writer.remove(entry.path) { FolderEntry.read($0).digest == digest }) != nil {
            entries[entry.name] = nil
        }
        return true
    }
}
