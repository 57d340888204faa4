import Foundation
import HTTPClient
import Household
import LarderCore
import RecipeImport

/// Gets a recipe's page and its photo from the web.
struct PreviewFetcher: Sendable {
    private static let mostPhotoBytes = 20 << 20
    private static let mostPhotos = 10
    /// A page names its photo in several crops, so one is enough, and a second is tried only if that fails.
    private static let mostPhotoFetches = 2

    let client: HTTPClient

    func page(at address: PreviewAddress) async throws(Problem) -> PreviewSource {
        let reply: Reply
        do {
            reply = try await replyForPage(at: address)
        } catch {
            throw .fetching(error)
        }
        // Cloudflare and Amazon's firewall say so, whatever the status.
        guard reply.header("cf-mitigated") == nil, reply.header("x-amzn-waf-action") == nil else {
            throw .botCheck
        }
        guard 200..<300 ~= reply.status else { throw .site(answered: reply.status) }
        return PreviewSource(
            origin: .fetched, bytes: reply.body, contentType: reply.header("Content-Type"),
            address: reply.address)
    }

    /// Stores what it can of a recipe's photos, and returns their names. The recipe is worth having without them.
    func store(_ photos: [ImportedRecipe.Photo], for call: Call) async -> (
        names: [String], warnings: [String]
    ) {
        var (names, faults, fetches) = ([String](), [String](), 0)
        for photo in photos.prefix(Self.mostPhotos) {
            if case .address = photo {
                guard names.isEmpty, fetches < Self.mostPhotoFetches else { continue }
                fetches += 1
            }
            do {
                let id = try await call.households.addPhoto(
                    .bytes(bytes(of: photo)), to: call.device.household, by: call.device)
                if case .address = photo { faults = [] }
                names.append(id.fileName)
            } catch {
                faults.append(Problem(error).cause)
            }
        }
        if photos.dropFirst(Self.mostPhotos).contains(where: { if case .bytes = $0 { true } else { false } })
        {
            faults.append("Only the first \(Self.mostPhotos) are taken, unless it is imported as a file.")
        }
        return (names, faults.prefix(1).map { "A photo was left out. \($0)" })
    }

    private func replyForPage(at address: PreviewAddress) async throws(FetchFailure) -> Reply {
        func get(_ address: String) async throws(FetchFailure) -> Reply {
            try await client.send(
                OutgoingRequest(
                    "GET", address, headers: ["Accept": "text/html,application/xhtml+xml,*/*;q=0.8"],
                    mostBytes: PreviewLimit.mostPageBytes, timeLimit: .seconds(20),
                    mostRedirects: PreviewLimit.mostRedirects))
        }
        do {
            return try await get(address.text)
        } catch {
            guard let fallback = address.fallback, [.cannotConnect, .noTLS].contains(error) else {
                throw error
            }
            return try await get(fallback)
        }
    }

    private func bytes(of photo: ImportedRecipe.Photo) async throws(Problem) -> Data {
        switch photo {
        case .bytes(let bytes): return bytes
        case .file: throw Self.missingPhoto("It is in a file of its own.")
        case .address(let address):
            let reply: Reply
            do {
                // Sites choose a format by `Accept`, and would else send one that the darkroom does not take.
                reply = try await client.send(
                    OutgoingRequest(
                        "GET", address, headers: ["Accept": "image/jpeg,image/png,image/webp"],
                        mostBytes: Self.mostPhotoBytes, timeLimit: .seconds(10),
                        mostRedirects: PreviewLimit.mostRedirects))
            } catch {
                throw error == .tooLarge
                    ? Self.missingPhoto("It is larger than \(Self.mostPhotoBytes >> 20) MB.")
                    : .fetching(error)
            }
            guard 200..<300 ~= reply.status else {
                throw Self.missingPhoto("The site answered with error \(reply.status).")
            }
            return reply.body
        }
    }

    private static func missingPhoto(_ cause: String) -> Problem {
        Problem(code: "photo_left_out", cause: cause, remedy: "Add it in the editor.")
    }
}
