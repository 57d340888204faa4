import Foundation
import LarderCore
import SQLite

/// An export in a database of its own, brought up to today's schema and checked.
///
/// Its rows go into the schema that they were exported from, and then through the same migrations as a
/// server's. So a release that changes a table needs no code for older exports.
struct Staging: Sendable {
    static let household = HouseholdID(rawValue: 1)
    private static let mostRows = 5_000_000

    let database: Database
    let recipeFiles: [RecipeFiles.Entry]

    init(_ files: ExportFiles, at path: String, migrations: Migrations = Schema.migrations) async throws {
        let manifest = try Self.manifest(in: files, among: migrations)
        let then = try Database(path: path, migrations: migrations.first(manifest.schema))
        defer { then.close() }
        recipeFiles = try await then.write { try Self.load(files, manifest, into: Self.records(in: $0)) }
        then.close()
        database = try Database(path: path, migrations: migrations)
        try await database.write { connection in
            let records = Self.records(in: connection)
            try RowRules.check(records)
            try Self.derive(in: records)
            try RowRules.rehearseSync(of: records)
        }
    }

    static func records(in connection: Connection) -> Records {
        Records(database: connection, household: household)
    }

    private static func manifest(in files: ExportFiles, among migrations: Migrations) throws
        -> HouseholdExport.Manifest
    {
        struct Version: Decodable { let format: Int }
        typealias Manifest = HouseholdExport.Manifest
        let text = try files.open(Manifest.name).readAll(upTo: 1 << 20)
        // By itself, since a newer format may have other fields.
        if let version = try? JSON.decode(Version.self, from: text), version.format > Manifest.newestFormat {
            throw Problem.exportTooNew
        }
        // No release exported from a schema before the fifth.
        guard let manifest = try? JSON.decode(Manifest.self, from: text), manifest.format >= 1,
            manifest.schema >= 5
        else { throw Problem.exportDamaged("\(Manifest.name) cannot be read") }
        guard manifest.schema <= migrations.count else { throw Problem.exportTooNew }
        return manifest
    }

    private static func load(
        _ files: ExportFiles, _ manifest: HouseholdExport.Manifest, into records: Records
    )
        throws -> [RecipeFiles.Entry]
    {
        try records.database.execute("INSERT INTO household (id, created_at) VALUES (\(household), 0)")
        let tables = try ExportedTable.all(in: records.database)
        if let unknown = manifest.tables.first(where: { name in !tables.contains { $0.name == name } }) {
            throw Problem.exportDamaged(
                "\(ExportFiles.shown(unknown)) is not a table that an export can hold")
        }
        var rows = 0
        func read(_ name: String, each: (ExportedTable.Fields) throws -> Void) throws {
            try RowReader.read(name, in: files) { fields in
                rows += 1
                guard rows <= mostRows else {
                    throw RowFault("it passes \(mostRows / 1_000_000) million rows")
                }
                do { try each(fields) } catch let error as DatabaseError where error.kind == .statement {
                    throw RowFault("the id is taken, or the row is not allowed (\(error.message))")
                }
            }
        }
        try read(HouseholdExport.changesPath) { fields in
            guard case .text(let text)? = fields["id"]?.value, let id = ChangeID(rawValue: text),
                case .integer(let version)? = fields["version"]?.value, version == rows
            else { throw RowFault("the id is not valid, or the version is not the row's number") }
            try records.logImported(
                id, isRejected: fields["status"].flatMap { String(stored: $0.value) } == "rejected")
        }
        var recipes = RecipeFiles(files: files, records: records)
        for table in tables where manifest.tables.contains(table.name) {
            try read(table.path) { fields in
                let whole = table.name == "recipe" ? try recipes.withText(fields) : fields
                try table.insert(values(in: whole, for: table), into: records)
            }
        }
        return try recipes.finish()
    }

    private static func values(in given: ExportedTable.Fields, for table: ExportedTable) throws -> [Value] {
        var fields = given.merging(ExportedTable.derived[table.name] ?? [:]) { _, blank in blank }
        let values = try table.columns.map { column in
            let cell = fields.removeValue(forKey: column.name) ?? Cell(Value.null)
            guard let value = cell.value(for: column) else {
                throw RowFault(
                    "“\(column.name)” is missing, or is not of the type \(column.type.lowercased())")
            }
            return value
        }
        if let unknown = fields.keys.min() { throw RowFault("\(ExportFiles.shown(unknown)) is no field") }
        return values
    }

    /// Reads the recipes here, where no tick waits for it.
    private static func derive(in records: Records) throws {
        for id in try records.recipeIDs(changedAfter: 0) {
            let recipe = try records.read(records.recipe(id))
            try records.database.execute(
                """
                UPDATE recipe SET title = \(recipe.title), reading = \(recipe.storedReading.json)
                WHERE household = \(household) AND id = \(id)
                """)
        }
        try records.database.execute(
            "UPDATE recipe SET bytes = length(CAST(text || reading || photos AS BLOB))")
        try records.database.execute("UPDATE recipe_version SET bytes = length(CAST(text AS BLOB))")
    }
}

extension Records {
    /// Adds a change to the end of a staged log. Only its id and its place are known.
    func logImported(_ id: ChangeID, isRejected: Bool = false) throws {
        let refusal = Problem(
            code: "rejected_before_export",
            cause: "The household that this one came from refused this change.",
            remedy: "Make it again.")
        let result = try JSON.text(ChangeResult(id: id, isRejected ? .rejected(refusal) : .applied))
        try database.execute(
            """
            INSERT INTO change_log (household, version, tag, id, at, kind, result)
            VALUES (\(household), \(head().version + 1), '', \(id), 0, 'imported', \(result))
            """)
    }
}
