import Archive
import Foundation
import LarderCore
import RecipeImport
import TestSupport

@testable import Household
@testable import Server

/// Other apps' files, archives, Larder's own export, pictures' headers and Open Food Facts' replies.
///
/// Several sections are the files of a zip, each with its path on its first line. Changing a zip's own bytes
/// would seldom get past its checksums.
enum ImportsTarget {
    /// A row that an export should not have brought in may do its harm only when it is used.
    private static let lifeAfterAnImport = """
        POST /api/v1/stores/s1/list {"text": "1 l milk"}
        PUT /api/v1/stores/s1/list/n1/checked {"checked": true}
        POST /api/v1/stores/s1/finish

        GET /api/v1/stores/s1/list
        GET /api/v1/stores/s1/suggestions
        GET /api/v1/pantry
        GET /api/v1/missing
        GET /api/v1/timers
        GET /api/v1/recipes/r1/cooking

        """

    static func run(_ input: Data, in kitchen: Kitchen) async throws -> Reach {
        let files = input.sections.map { $0.cut(at: "\n") }
        guard files.count > 1 else { return try read(file: input) }
        let folder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        let path = folder.path + "/recipes.zip"
        // libarchive refuses some names.
        guard (try? zip(files, to: path)) != nil else { return .refused }
        if HouseholdExport.recognises(path: path) { return try await merge(path, into: kitchen.newHome()) }
        var reach = Reach.refused
        try RecipeSource.read(path: path, name: "recipes.zip", scratch: folder.path) { found in
            guard case .success(let recipe) = found.result else { return }
            try recipe.written()
            reach = .read
        }
        return reach
    }

    private static func read(file bytes: Data) throws -> Reach {
        let header = try? ImageHeader { offset, count in Array(bytes.dropFirst(offset).prefix(count)) }
        let product = try? FoundProduct(ProductCode(typed: "4006381333931"), in: bytes)
        let results = RecipeSource.read(bytes: bytes, name: "recipe")
        try require(!results.isEmpty, "a file gives a recipe or a reason")
        let recipes = try results.compactMap { try (try? $0.get())?.written() }
        return Reach(isRead: header != nil || product != nil || !recipes.isEmpty)
    }

    private static func merge(_ export: String, into home: Home) async throws -> Reach {
        do {
            _ = try await home.households.importExport(at: export, into: home.device.household)
        } catch {
            try require(error is Problem, "a refused export is told why", "\(error)")
            return .refused
        }
        try await SyncTarget.run(Data(lifeAfterAnImport.utf8), in: home)
        return .read
    }

    private static func zip(_ files: [(before: Data, after: Data)], to path: String) throws {
        let file = try OpenFile(creating: path)
        defer { withExtendedLifetime(file) {} }
        let writer = try ArchiveWriter(to: file.descriptor, format: .zip)
        for (name, content) in files {
            try writer.beginFile(at: name.text, size: content.count, modified: Date(), isCompressed: true)
            if !content.isEmpty { try writer.write(content) }
        }
        try writer.finish()
    }
}
