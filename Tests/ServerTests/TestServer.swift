import Foundation
import HTTP
import Household
import TestSupport

@testable import Server

/// The real routes on a real database, without a socket.
struct TestServer {
    let folder: ScratchFolder
    let households: Households
    let router: Router

    init(trusting proxies: [String] = []) throws {
        folder = try ScratchFolder()
        households = try Households(in: DataFolder(path: folder.path))
        let site = Site(address: .guessed("http://guessed:8484"), proxies: proxies.map { IPNetwork($0)! })
        router = Router(households: households, pokes: Pokes(), site: site)
    }

    func token() async throws -> String {
        try await households.makeToken(named: "Sam", in: .new).text
    }

    func addPhoto(token: String) async -> String? {
        var request = Request(
            method: "POST", path: "/api/v1/photos", headers: [("Authorization", "Bearer \(token)")])
        request.body = Pictures.dot
        return await router.respond(to: request)["id"]
    }

    func call(
        _ route: String, _ body: String = "", token: String? = nil, from client: String = "127.0.0.1",
        headers: [String: String] = [:]
    ) async -> Response {
        let words = route.split(separator: " ").map(String.init)
        let bearer = token.map { [("Authorization", "Bearer \($0)")] } ?? []
        var request = Request(method: words[0], path: words[1], headers: bearer + headers.map { ($0, $1) })
        request.body = Data(body.utf8)
        request.client = IPAddress(client)
        return await router.respond(to: request)
    }
}

extension Response {
    var text: String {
        if case .bytes(let bytes) = body { String(decoding: bytes, as: UTF8.self) } else { "" }
    }

    /// The first string in the JSON that has this key.
    subscript(key: String) -> String? {
        text.components(separatedBy: "\"\(key)\":\"").dropFirst().first.map {
            String($0.prefix { $0 != "\"" })
        }
    }
}
