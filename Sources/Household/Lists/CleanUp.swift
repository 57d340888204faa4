import LarderCore
import SQLite

/// Undoes the reading of a need's text: all of it is the name, now and whenever it is typed again.
package struct KeepAsTyped: Change {
    package static let kind = "keepAsTyped"
    let id: ID<Need>

    package init(id: ID<Need>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let old = try transaction.records.need(id)
        let entry = Entry(asTyped: old.text)
        var need = old
        let read = Entry(old.text)
        need.name = entry.title
        // An amount that someone has set since is not part of the text.
        if need.amount == read.amount?.description { need.amount = nil }
        need.note = Note.without(read.remarks, in: old.note)
        need.item = try transaction.item(named: entry.itemName)
        try transaction.database.execute(
            "REPLACE INTO verbatim VALUES (\(transaction.household), \(Folding.key(entry.name)))")
        try transaction.revise(old, to: need) { $0 }
        return .applied
    }
}

/// Reads a need's edited name as if it had just been added.
package struct CleanUp: Change {
    package static let kind = "cleanUp"
    let id: ID<Need>

    package init(id: ID<Need>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let old = try transaction.records.need(id)
        let entry = Entry(old.name)
        var need = old
        // A name that is clean already is not the text as typed.
        if !entry.name.isEmpty && (entry.amount != nil || entry.remarks != nil || entry.title != old.name) {
            (need.text, need.name) = (old.name, entry.title)
            need.amount = entry.amount?.description ?? old.amount
            need.note = Note.joining(entry.remarks, to: old.note)
            need.item = try transaction.item(named: entry.itemName)
        }
        try transaction.database.execute(
            "DELETE FROM verbatim WHERE household = \(transaction.household) AND id = \(Folding.key(old.name))"
        )
        try transaction.revise(old, to: need) { $0 }
        return .applied
    }
}

/// A need's note holds the remarks that were read from its text, and then what was typed as a note.
enum Note {
    static let separator = "; "

    static func joining(_ remarks: String?, to note: String?) -> String? {
        guard let remarks, let typed = without(remarks, in: note) else { return remarks ?? note }
        return remarks + separator + typed
    }

    static func without(_ remarks: String?, in note: String?) -> String? {
        guard let remarks, let note else { return note }
        return note == remarks ? nil : String(note.trimmingPrefix(remarks + separator))
    }
}

extension Records {
    /// What typed text means to this household.
    func entry(reading text: String) throws -> Entry {
        let whole = Entry(asTyped: text)
        let kept: SQL =
            "SELECT 1 FROM verbatim WHERE household = \(household) AND id = \(Folding.key(whole.name))"
        return try database.fetchOne(Int.self, kept) == nil ? Entry(text) : whole
    }
}
