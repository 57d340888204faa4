import Crypto
import Foundation
import LarderCore
import SQLite

/// Writes one snapshot of a household to a zip, with one recipe, photo or row in memory at a time.
struct ExportWriter {
    let records: Records
    let shelf: PhotoShelf
    let zip: ZipWriter

    /// The tables come last, so that an export which is cut short always lacks a file that it needs.
    func writeHousehold(at now: Date) throws {
        let tables = try ExportedTable.all(in: records.database)
        let manifest = HouseholdExport.Manifest(
            exportedAt: now.formatted(.iso8601), tables: tables.map(\.name))
        try zip.add(JSON.encode(manifest) + [0x0A], as: HouseholdExport.Manifest.name)
        try zip.add(Data(Self.readMe.utf8), as: "README.txt")
        let files = try writeRecipesAndPhotos()
        try Spreadsheets(records: records).write(to: zip)
        try writeChanges()
        for table in tables { try write(table, textsIn: table.name == "recipe" ? files : [:]) }
    }

    /// Gives the path of its text, and the photos that went with it.
    @discardableResult
    func write(_ recipe: StoredRecipe, in folder: String, among names: inout TakenNames) throws -> (
        path: String, photos: [ID<Photo>]
    ) {
        let photos = try Self.portable(records.photos(of: recipe))
        let name = names.take(for: recipe.title, kind: photos.isEmpty ? .recipe : .package, leaving: nil)
        let path = folder + name.text + (photos.isEmpty ? "" : "/" + name.innerName)
        try zip.add(Data(recipe.text.utf8), as: path)
        for (photo, id) in photos {
            try write(id, as: "\(folder)\(name.text)/\(FolderEntry.photosName)/\(photo)")
        }
        return (path, photos.map(\.value))
    }

    /// Without the names that would be another file's on a Mac, or hold a folder on Windows.
    private static func portable(_ photos: [String: ID<Photo>]) -> [(key: String, value: ID<Photo>)] {
        var taken: Set<String> = []
        return photos.sorted { $0.key < $1.key }.filter {
            !$0.key.utf8.contains(UInt8(ascii: "\\")) && taken.insert($0.key.lowercased()).inserted
        }
    }

    /// Gives the path of each recipe's text.
    private func writeRecipesAndPhotos() throws -> [String: String] {
        var (names, paths) = (TakenNames([]), [String: String]())
        var left = try Set(
            records.database.fetchAll(
                ID<Photo>.self, "SELECT id FROM photo WHERE household = \(records.household)"))
        for summary in try records.recipeSummaries() {
            let written = try write(
                records.recipe(summary.id), in: HouseholdExport.recipesFolder, among: &names)
            paths[summary.id.rawValue] = written.path
            left.subtract(written.photos)
        }
        for id in left.sorted() { try write(id, as: HouseholdExport.photosFolder + id.fileName) }
        return paths
    }

    private func write(_ photo: ID<Photo>, as path: String) throws {
        guard let bytes = try shelf.bytes(of: photo, .large) else {
            return Log.write("The file of photo \(photo.rawValue) is gone, so it is not in the export.")
        }
        try zip.add(bytes, as: path, isCompressed: true)
    }

    private func writeChanges() throws {
        try writeArray(to: HouseholdExport.changesPath) { add in
            _ = try records.database.fetchAll(
                """
                SELECT version, id, result ->> 'status' FROM change_log
                WHERE household = \(records.household) ORDER BY version
                """
            ) { row in
                try add([
                    "version": Cell(row.next(Int.self)), "id": Cell(row.next(String.self)),
                    "status": Cell(row.next(String.self)),
                ])
            }
        }
    }

    /// A text that has a file is there and nowhere else. Its hash tells whether it was edited since.
    private func write(_ table: ExportedTable, textsIn files: [String: String]) throws {
        try writeArray(to: table.path) { add in
            try table.forEachRow(in: records) { values in
                var fields = table.fields(of: values)
                if case .text(let id)? = fields["id"]?.value, let file = files[id],
                    case .text(let text)? = fields.removeValue(forKey: "text")?.value
                {
                    (fields["file"], fields["sha256"]) = (Cell(file), Cell(Crypto.sha256(text).hex))
                }
                try add(fields)
            }
        }
    }

    private func writeArray(to path: String, rows: ((ExportedTable.Fields) throws -> Void) throws -> Void)
        throws
    {
        try zip.add(path) { write in
            var separator = "\n"
            try write(Data("[".utf8))
            try rows { fields in
                try write(Data(separator.utf8) + JSON.encode(fields))
                separator = ",\n"
            }
            try write(Data("\n]\n".utf8))
        }
    }

    private static let readMe = """
        This is a household's whole Larder, in open files. It holds no sign-ins or invites.

        recipes/            Each recipe as Markdown, which any text editor opens. One with photos is a
                            .recipepackage folder.
        lists.csv           What is on each store's list, in walking order.
        purchases.csv       What was bought, when and where.
        prices.csv          Every price that was noted.
        plan.csv            Every meal that was planned.
        pantry.csv          What is in stock, where, and until when.
        data/               Everything, as JSON: stores, items, trips, deleted recipes, earlier versions.
        larder-export.json  The version of this format.

        To bring it into any Larder, choose the zip under Import in the app, or run: larder import FILE

        You may edit the recipes and their photos first: the files win. Keep their names, and leave data/
        as it is. The spreadsheets are not read back.

        """
}
