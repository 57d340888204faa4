import Crypto
import Foundation
import HTTP
import LarderCore
import WebApp

/// The web app's files, each at its path, and its one page at every address that the app has.
let assetEndpoints: [Endpoint] = {
    let files =
        withOneStylesheet(WebApp.files) + [
            ("lexicon.txt", Data(Lexicon.completions.joined(separator: "\n").utf8))
        ]
    let release = Release(of: files)
    let assets = files.flatMap { name, bytes in
        let asset = Asset(name: name, bytes: release.stamped(bytes, of: name), release: release.id)
        return
            (name == "index.html"
            ? ["/", "/join", "/household", "/settings", "/glance", "/add"] : ["/\(name)"]).map { ($0, asset) }
    }
    return assets.map { Endpoint.unauthenticated("GET", $0, handle: $1.response) } + [
        .unauthenticated("GET", "/release.json") { _ in try .json(release) }
    ]
}()

/// Joins the stylesheets into `app.css`: the base, then the components, then the screens, each by name.
private func withOneStylesheet(_ files: [(name: String, bytes: Data)]) -> [(name: String, bytes: Data)] {
    func rank(_ name: String) -> Int { name == "ui/base.css" ? 0 : name.hasPrefix("ui/") ? 1 : 2 }
    let sheets = files.filter { $0.name.hasSuffix(".css") }.sorted {
        (rank($0.name), $0.name) < (rank($1.name), $1.name)
    }
    return files.filter { !$0.name.hasSuffix(".css") } + [("app.css", Data(sheets.flatMap(\.bytes)))]
}

/// One state of the web app, which a phone caches whole or not at all.
private struct Release: Encodable {
    let id: String
    let paths: [String]

    private enum CodingKeys: String, CodingKey {
        case id = "release"
        case paths = "files"
    }

    init(of files: [(name: String, bytes: Data)]) {
        id = Crypto.sha256(files.map { "\($0.name) \(Crypto.sha256($0.bytes).hex)\n" }.joined()).prefix(8).hex
        paths = files.map { $0.name == "index.html" ? "/" : "/\($0.name)" }
    }

    /// Tells the page which release it is, and makes the worker's bytes differ, which is how browsers
    /// notice a new one.
    func stamped(_ bytes: Data, of name: String) -> Data {
        guard ["index.html", "service-worker.js"].contains(name) else { return bytes }
        return Data(String(decoding: bytes, as: UTF8.self).replacing("{{release}}", with: id).utf8)
    }
}

private struct Asset: Sendable {
    private static let types = [
        "html": "text/html; charset=utf-8", "js": "text/javascript; charset=utf-8",
        "css": "text/css; charset=utf-8", "txt": "text/plain; charset=utf-8",
        "svg": "image/svg+xml", "png": "image/png", "webmanifest": "application/manifest+json",
    ]

    private let bytes: Data
    private let headers: [String: String]
    private let tag: String

    init(name: String, bytes: Data, release: String) {
        self.bytes = bytes
        tag = "\"\(release)\""
        let type =
            name.split(separator: ".").last.flatMap { Self.types[String($0)] } ?? "application/octet-stream"
        // Browsers ask again each time, so a new release is never mixed with files of the last.
        headers = ["Content-Type": type, "ETag": tag, "Cache-Control": "no-cache", "Larder-Release": release]
    }

    func response(to request: Request) -> Response {
        request.header("If-None-Match")?.contains(tag) == true
            ? Response(status: 304, headers: headers) : Response(headers: headers, body: .bytes(bytes))
    }
}
