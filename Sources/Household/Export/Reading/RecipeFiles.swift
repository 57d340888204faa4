import Crypto
import Foundation
import LarderCore
import SQLite

/// Puts the texts of an export's recipe files back into their rows.
struct RecipeFiles {
    struct Entry: Sendable {
        let id: ID<StoredRecipe>
        let file: String
    }

    private let files: ExportFiles
    private let records: Records
    private var entries: [Entry] = []
    private var named: Set<String> = []
    /// Each with the revision that it is now.
    private var edited: [(id: ID<StoredRecipe>, revision: ChangeID)] = []

    init(files: ExportFiles, records: Records) {
        self.files = files
        self.records = records
    }

    mutating func withText(_ given: ExportedTable.Fields) throws -> ExportedTable.Fields {
        var fields = given
        guard case .text(let file)? = fields.removeValue(forKey: "file")?.value else { return fields }
        guard case .text(let hash)? = fields.removeValue(forKey: "sha256")?.value,
            let id = fields["id"].flatMap({ ID<StoredRecipe>(stored: $0.value) }),
            let revision = fields["revision"].flatMap({ ChangeID(stored: $0.value) })
        else { throw RowFault("“id”, “revision” or “sha256” is missing or not valid") }
        guard named.insert(file).inserted else { throw RowFault("the file is another recipe's too") }
        let text = try text(of: file)
        fields["text"] = Cell(text)
        entries.append(Entry(id: id, file: file))
        if Crypto.sha256(text).hex != hash {
            // Derived, so that importing it again is the same edit.
            edited.append(
                (id, ChangeID(bytes: Crypto.sha256("edit \(id.rawValue) \(revision.rawValue) \(text)"))))
        }
        return fields
    }

    /// Makes each edited file an edit of the revision that was exported. That one's text is gone from the
    /// export, but its id stays, so that a household which has it finds what the edit was based on.
    func finish() throws -> [Entry] {
        for (id, revision) in edited {
            let row: SQL = "household = \(records.household) AND id = \(id)"
            try records.database.execute(
                """
                REPLACE INTO recipe_version (household, id, version, created, recipe, state, author, at, bytes, text)
                SELECT household, revision, version, version, id, 'dropped', author, at, 0, '' FROM recipe WHERE \(row)
                """)
            try records.database.execute(
                "UPDATE recipe SET revision = \(revision), author = NULL WHERE \(row)")
        }
        return entries
    }

    private func text(of file: String) throws -> String {
        let bytes = try files.open(file).readAll(upTo: Limit.recipeBytes + 1)
        let text = String(decoding: bytes, as: UTF8.self)
        guard (try? Limit.checkRecipe(text)) != nil, text.utf8.elementsEqual(bytes) else {
            throw Problem.exportDamaged(
                "\(ExportFiles.shown(file)) is empty, over 1 MB or not saved as UTF-8")
        }
        return text
    }
}
