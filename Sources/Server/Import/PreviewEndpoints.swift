import Foundation
import HTTP
import HTTPClient
import Household
import LarderCore
import RecipeImport

private struct CorrectedLines: Decodable {
    let lines: [GuessedLine]
    let url: String?
}

private struct RecipeText: Codable {
    let text: String
}

private struct ListPreview: Encodable {
    let items: [ListedItem]
    let warnings: [String]
}

/// None of them saves a recipe or changes a list.
func previewEndpoints(client: HTTPClient) -> [Endpoint] {
    let (desk, fetcher) = (PreviewDesk(), PreviewFetcher(client: client))

    func endpoint(
        _ path: String,
        answer: @escaping @Sendable (Call, _ body: Data) async throws -> some Encodable & Sendable
    ) -> Endpoint {
        Endpoint("POST", path) { call in
            let turn = try desk.turn(for: call)
            defer { withExtendedLifetime(turn) {} }
            return try await .json(answer(call, turn.body)).compressed(for: call.request)
        }
    }

    return [
        endpoint("/api/v1/previews") { call, body in
            let source = try await source(of: call.request, body: body, fetcher: fetcher)
            let reading = try await desk.work { try source.read() }
            return try await Preview.make(
                of: reading, from: source.address, for: call, desk: desk, fetcher: fetcher)
        }
        .streamingBody(atMost: PreviewLimit.mostPageBytes, or: .pageTooLarge) { try desk.turn(for: $0) },

        endpoint("/api/v1/previews/lines") { call, _ in
            let (reading, typed) = try await desk.work {
                let corrected = try call.body(CorrectedLines.self)
                let recipe = PlainText.recipe(from: corrected.lines)
                return (PreviewSource.Reading(recipe: recipe, lines: corrected.lines), corrected.url)
            }
            return try await Preview.make(
                of: reading, from: sourceAddress(in: typed), for: call, desk: desk, fetcher: fetcher)
        },

        endpoint("/api/v1/previews/layout") { call, _ in
            try await desk.work { try RecipeText(text: Preview.besideSteps(call.body(RecipeText.self).text)) }
        },

        endpoint("/api/v1/previews/list") { _, body in
            try await desk.work {
                do throws(Unreadable) {
                    let (items, warnings) = try ListText.items(in: body)
                    return ListPreview(items: items, warnings: warnings)
                } catch {
                    throw Problem(code: "no_list", cause: error.cause, remedy: error.remedy)
                }
            }
        },
    ]
}

private func source(of request: Request, body: Data, fetcher: PreviewFetcher) async throws -> PreviewSource {
    let typed = request.argument("url")
    guard body.isEmpty else {
        return PreviewSource(
            origin: .pasted, bytes: body, contentType: request.header("Content-Type"),
            address: sourceAddress(in: typed))
    }
    guard let typed else { throw Problem.nothingToRead }
    return try await fetcher.page(at: PreviewAddress(in: typed))
}

/// An address that only says where a text came from is no reason to refuse that text.
private func sourceAddress(in typed: String?) -> String? {
    typed.flatMap { try? PreviewAddress(in: $0).text }
}
