import Foundation
import LarderCore
import SQLite

/// What a recipe's file or package held when it was last written or taken in.
struct FileRecord: Equatable {
    /// A file in a package's `Photos`.
    struct PhotoFile: Codable, Equatable {
        let stamp: String
        /// Nil if it is no picture that Larder can use.
        let id: ID<Photo>?
    }

    let recipe: ID<StoredRecipe>
    var name: EntryName
    /// The recipe's title when the file got its name, which lasts until the title changes.
    var title: String
    /// The revision that the file says, which an edit of it is based on.
    var base: ChangeID
    /// The version of the recipe's row that the file is in step with. Nil until that has been checked.
    var written: Int?
    /// Nil if the entry has to be looked at again, whatever its stamp.
    var stamp: String?
    var digest = Data()
    /// Decoded only when it is needed, which for most records is never.
    private var photosJSON = "{}"

    init(recipe: ID<StoredRecipe>, name: EntryName, title: String, base: ChangeID) {
        (self.recipe, self.name, self.title, self.base) = (recipe, name, title, base)
    }

    var photos: [String: PhotoFile] {
        get { (try? JSON.decode(from: Data(photosJSON.utf8))) ?? [:] }
        set { if newValue != photos { photosJSON = (try? JSON.text(newValue)) ?? "{}" } }
    }

    static func all(in records: Records) throws -> [FileRecord] {
        try records.database.fetchAll(
            """
            SELECT recipe, name, title, base, written, stamp, digest, photos FROM recipe_file
            WHERE household = \(records.household)
            """
        ) { row in
            var record = try FileRecord(
                recipe: row.next(), name: row.next(), title: row.next(), base: row.next())
            (record.written, record.stamp) = try (row.next(), row.next())
            (record.digest, record.photosJSON) = try (row.next(Data?.self) ?? Data(), row.next())
            return record
        }
    }

    func save(in records: Records) throws {
        try records.database.execute(
            """
            REPLACE INTO recipe_file VALUES (\(records.household), \(recipe), \(name), \(title), \(base), \(written),
                \(stamp), \(digest.isEmpty ? nil : digest), \(photosJSON))
            """)
    }

    static func delete(_ recipe: ID<StoredRecipe>, in records: Records) throws {
        try records.database.execute(
            "DELETE FROM recipe_file WHERE household = \(records.household) AND recipe = \(recipe)")
    }
}

extension EntryName: Storable {
    var stored: Value { text.stored }

    init?(stored: Value) {
        guard let text = String(stored: stored) else { return nil }
        self.init(text)
    }
}
