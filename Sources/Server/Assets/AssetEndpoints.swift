import Crypto
import Foundation
import HTTP
import WebApp

/// The web app's files, each at its path, and its one page at every address that the app has.
let assetEndpoints: [Endpoint] = WebApp.files.sorted { $0.key < $1.key }.flatMap { name, contents in
    let asset = Asset(name: name, contents: contents)
    return (name == "index.html" ? ["/", "/join"] : ["/\(name)"]).map { path in
        Endpoint.unauthenticated("GET", path, handle: asset.response)
    }
}

private struct Asset: Sendable {
    private static let types = [
        "html": "text/html; charset=utf-8", "js": "text/javascript; charset=utf-8",
        "css": "text/css; charset=utf-8",
        "svg": "image/svg+xml", "webmanifest": "application/manifest+json",
    ]

    private let bytes: Data
    private let type: String
    private let tag: String

    init(name: String, contents: StaticString) {
        bytes = contents.withUTF8Buffer { Data($0) }
        type =
            name.split(separator: ".").last.flatMap { Self.types[String($0)] } ?? "application/octet-stream"
        tag = "\"\(Crypto.sha256(bytes).prefix(12).hex)\""
    }

    /// Browsers ask again each time, so a new release is never mixed with files of the last.
    func response(to request: Request) -> Response {
        let headers = ["Content-Type": type, "ETag": tag, "Cache-Control": "no-cache"]
        return request.header("If-None-Match")?.contains(tag) == true
            ? Response(status: 304, headers: headers) : Response(headers: headers, body: .bytes(bytes))
    }
}
