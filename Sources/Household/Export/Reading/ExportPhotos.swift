import Crypto
import Foundation
import LarderCore

/// An export's photos, added to a household. Only their bytes give it the right to them: an id that the
/// export merely names leads nowhere.
struct ExportPhotos: Sendable {
    private struct File: Sendable {
        let name: String
        /// The recipe whose package holds it, and what that calls it.
        var use: (recipe: ID<StoredRecipe>, name: String)?
        /// The photo that it was when it was exported.
        let expected: ID<Photo>?
    }

    /// For each recipe, the names that now stand for another photo than the export says.
    private(set) var replaced: [ID<StoredRecipe>: [String: ID<Photo>]] = [:]
    private(set) var warnings: [String] = []
    private let files: ExportFiles
    private var wanted: [File] = []

    init(of staging: Staging, in files: ExportFiles) throws {
        self.files = files
        for entry in staging.recipeFiles {
            let recipe = try staging.database.read { try Staging.records(in: $0).recipe(entry.id) }
            let folder = entry.file.split(separator: "/").dropLast() + [FolderEntry.photosName[...]]
            for photo in Recipe(recipe.text).photoNames {
                let name = folder.joined(separator: "/") + "/" + photo
                guard files.paths[name] != nil else { continue }
                wanted.append(File(name: name, use: (recipe.id, photo), expected: recipe.photo(named: photo)))
            }
        }
        for name in files.names(under: HouseholdExport.photosFolder) {
            let id = ID<Photo>(fileName: String(name.dropFirst(HouseholdExport.photosFolder.count)))
            wanted.append(File(name: name, expected: id))
        }
        let known = Set(staging.recipeFiles.map(\.file) + wanted.map(\.name))
        warnings = files.names(under: HouseholdExport.recipesFolder).filter { !known.contains($0) }.map {
            "\(ExportFiles.shown($0)) was skipped: no recipe of the export names it. Import it by itself."
        }
        warnings += files.outside.map {
            "\(ExportFiles.shown($0)) was skipped: it is outside the export's folder. Import it by itself."
        }
    }

    /// A picture that cannot be read is left out, with a warning.
    mutating func add(
        to household: HouseholdID, by device: Device?, in households: Households,
        progress: (Double) throws -> Void
    ) async throws {
        for (index, file) in wanted.enumerated() {
            try progress(Double(index) / Double(wanted.count))
            let source = try await DispatchQueue.global(qos: .utility).result { [files] in
                let open = try files.open(file.name)
                let id = ID<Photo>(bytes: Crypto.sha256(try open.readAll(upTo: Photo.mostBytes)))
                return id == file.expected ? Photo.Source.exported(open.path) : .file(open.path)
            }
            do {
                let id = try await households.addPhoto(source, to: household, by: device)
                if let use = file.use, id != file.expected {
                    replaced[use.recipe, default: [:]][use.name] = id
                }
            } catch let problem as Problem where [.invalid, .tooLarge].contains(problem.kind) {
                warnings.append("\(ExportFiles.shown(file.name)) was skipped. \(problem.cause)")
            }
        }
    }
}
