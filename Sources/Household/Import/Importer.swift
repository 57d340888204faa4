import Foundation
import LarderCore
import RecipeImport

/// Brings the recipes of files into one household, each in a write of its own, so that an import that is cut
/// off leaves whole recipes only. It blocks, so it needs a thread that runs no tasks.
final class Importer {
    /// Is told the share of the file that is done, and of the recipe that took it there, if one did.
    typealias Report = @Sendable (ImportEntry?, Double) throws -> Void

    private let households: Households
    private let household: HouseholdID
    /// Nil for a command.
    private let device: Device?
    private let layout: ImportLayout
    private let stop: Stop
    /// The recipes that this import has made or recognised.
    private var met: Set<ID<StoredRecipe>> = []

    init(
        into household: HouseholdID, among households: Households, by device: Device?, layout: ImportLayout,
        unless stop: Stop
    ) {
        self.households = households
        self.household = household
        self.device = device
        self.layout = layout
        self.stop = stop
    }

    /// A bad recipe is reported. What is thrown concerns the whole file, or the server.
    func run(path: String, name: String, scratch: String, report: @escaping Report) throws {
        if HouseholdExport.recognises(path: path) { return try readBack(path, report: report) }
        // Recipes from an earlier release get their marks when they are read again.
        try blocking { [households] in try await households.refreshReadings() }
        let turns = households.imports.turns
        turns.take()
        defer { turns.pass() }
        var count = 0
        try RecipeSource.read(path: path, name: name, scratch: scratch) { found in
            try stop.check()
            count += 1
            guard count <= Limit.importedRecipes else { throw Problem.tooManyRecipes }
            try report(entry(for: found.result, named: found.name), found.fraction)
            turns.pass()
            turns.take()
        }
    }

    /// It takes no turns: its recipes go in with one write, and its photos queue with everyone else's.
    private func readBack(_ path: String, report: @escaping Report) throws {
        let done = try blocking { [households, household, device, stop] in
            try await households.importExport(at: path, into: household, by: device) { fraction in
                try stop.check()
                try report(nil, fraction)
            }
        }
        for recipe in done.recipes {
            try report(
                ImportEntry(recipe.title, recipe.isNews ? .imported : .duplicate, recipe: recipe.id), 1)
        }
        let rest = ImportEntry(
            "Lists, purchases and prices", done.hadNews ? .imported : .duplicate, warnings: done.warnings)
        try report(rest, 1)
    }

    private func entry(for result: Result<ImportedRecipe, Unreadable>, named name: String) throws
        -> ImportEntry
    {
        switch result {
        case .failure(let unreadable):
            return ImportEntry(name, .failed, message: unreadable.message)
        case .success(let recipe):
            let title = recipe.title.isEmpty ? name : recipe.title
            do {
                return try take(recipe, named: title)
            } catch let problem as Problem where problem.isAboutContent {
                return ImportEntry(title, .failed, message: problem.message, warnings: recipe.warnings)
            }
        }
    }

    private func take(_ recipe: ImportedRecipe, named name: String) throws -> ImportEntry {
        // What would be refused or skipped is found out before any photo is converted.
        let draft = recipe.text(.classic, photos: [])
        try Limit.checkRecipe(draft)
        let marks = RecipeMark.all(of: draft)
        let known = try households.database.read {
            try Records(database: $0, household: household).duplicate(with: marks, met: met)
        }
        if let known { return try duplicate(of: known, named: name) }

        var warnings = recipe.warnings
        let photos = try addPhotos(of: recipe, warnings: &warnings)
        let (id, text) = (ID<StoredRecipe>.random(), recipe.text(layout, photos: photos))
        var names: [String: String] = [:]
        for case (let photo, let name?) in photos where recipe.original != nil && name != photo.fileName {
            names[name] = photo.rawValue
        }
        let saved = try write { [met, names] transaction in
            // A command and the server may both be at it.
            if let known = try transaction.records.duplicate(with: marks, met: met) { return known }
            try transaction.saveRecipe(id, text: text, base: nil)
            // Only the start of a long text is marked, and that depends on its layout.
            try transaction.keep(marks, of: id, forGood: true)
            if !names.isEmpty { try transaction.apply(SetRecipePhotos(id: id, photos: names)) }
            return id
        }
        guard saved == id else { return try duplicate(of: saved, named: name) }
        met.insert(id)
        return ImportEntry(name, .imported, recipe: id, warnings: warnings)
    }

    private func duplicate(of known: ID<StoredRecipe>, named name: String) throws -> ImportEntry {
        met.insert(known)
        let title = try households.database.read {
            try Records(database: $0, household: household).recipe(known).title
        }
        let message = title == name || title.isEmpty ? nil : "It is in your recipes as “\(title)”."
        return ImportEntry(name, .duplicate, recipe: known, message: message)
    }

    /// A bad photo is a warning. A full disk is thrown: the recipe would stay without its photo for good,
    /// since the next import would skip it.
    private func addPhotos(of recipe: ImportedRecipe, warnings: inout [String]) throws -> [ImportedRecipe
        .StoredPhoto]
    {
        var stored: [ImportedRecipe.StoredPhoto] = []
        var hasAddress = false
        for photo in recipe.photos {
            try stop.check()
            do {
                switch photo {
                case .address: hasAddress = true
                case .bytes(let bytes): stored.append((try add(.bytes(bytes)), nil))
                case .file(let path, let name): stored.append((try add(.file(path)), name))
                }
            } catch {
                let problem = Problem(error)
                let isUnreadable = error is DiskError && problem.kind != .diskFull
                guard problem.isAboutContent || problem == .noConverter || isUnreadable else { throw error }
                warnings.append("A photo was left out. \(problem.cause)")
            }
        }
        if hasAddress && stored.isEmpty {
            warnings.append("Its photo was left out, because the file holds only its web address.")
        }
        return stored
    }

    private func add(_ photo: Photo.Source) throws -> ID<Photo> {
        try blocking { [households, household, device] in
            try await households.addPhoto(photo, to: household, by: device)
        }
    }

    private func write<T: Sendable>(_ body: @escaping @Sendable (Transaction) throws -> T) throws -> T {
        try blocking { [households, household, device] in
            try await households.write { write in
                try body(device.map(write.transaction(as:)) ?? write.transaction(in: household))
            }
        }
    }
}
