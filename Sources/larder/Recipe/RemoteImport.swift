import Foundation
import Household
import LarderCore

/// Has a server read recipes and save those that are new to it.
struct RemoteImport {
    private struct Named<Subject>: Decodable {
        let id: ID<Subject>
    }

    private struct Preview: Decodable {
        let title, classic, beside: String
        let warnings: [String]
        let duplicateOf: ID<StoredRecipe>?
    }

    private struct Report: Decodable {
        struct Entry: Decodable {
            let name, outcome: String
            let recipe: ID<StoredRecipe>?
            let message: String?
            let warnings: [String]
        }

        let state: String
        let fraction: Double
        let problem: Problem?
        let entries: [Entry]
    }

    let server: RemoteServer
    let layout: ImportLayout
    /// Is told what became of more recipes, and the share of the source that is done.
    let report: ([ImportEntry], Double) throws -> Void

    @MainActor
    func addPage(at address: String) async throws {
        let preview: Preview = try await server.post("previews", query: ["url": address])
        if let known = preview.duplicateOf {
            return try report([ImportEntry(preview.title, .duplicate, recipe: known)], 1)
        }
        let text = layout == .beside ? preview.beside : preview.classic
        let saved: Named<StoredRecipe> = try await server.write("POST", "recipes", ["text": text])
        try report([ImportEntry(preview.title, .imported, recipe: saved.id, warnings: preview.warnings)], 1)
    }

    @MainActor
    func add(_ upload: RecipeUpload) async throws {
        let job: Named<ImportReport> = try await server.post(
            "imports", query: ["name": upload.name, "layout": layout.rawValue], upload: upload)
        var (seen, pause) = (0, Duration.milliseconds(20))
        while true {
            try await Task.sleep(for: pause)
            pause = min(pause * 2, .milliseconds(500))
            let news: Report = try await server.get("imports/\(job.id.rawValue)", query: ["from": "\(seen)"])
            seen += news.entries.count
            let entries = news.entries.map {
                ImportEntry(
                    $0.name, ImportEntry.Outcome(rawValue: $0.outcome) ?? .failed, recipe: $0.recipe,
                    message: $0.message, warnings: $0.warnings)
            }
            try report(entries, news.fraction)
            if let problem = news.problem { throw problem.harmless }
            if news.state != "running" { return }
        }
    }
}
