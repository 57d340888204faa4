import Foundation
import HTTP

/// One file of a release.
struct Asset: Sendable {
    private struct Encodings {
        let plain: Response
        let gzipped: Response

        init(_ bytes: Data, headers: [String: String]) {
            plain = Response(headers: headers, body: .bytes(bytes))
            gzipped = headers["Content-Type"] == "image/png" ? plain : plain.gzipped(.thorough)
        }
    }

    private enum Content {
        case kept(Encodings)
        case transient(Transient<Encodings>)
    }

    private static let types = [
        "/": "text/html; charset=utf-8", "js": "text/javascript; charset=utf-8",
        "css": "text/css; charset=utf-8", "txt": "text/plain; charset=utf-8", "json": "application/json",
        "svg": "image/svg+xml", "png": "image/png", "webmanifest": "application/manifest+json",
    ]

    private let headers: [String: String]
    private let tag: String
    private let content: Content

    init(path: String, bytes: Data, release: String) {
        self.init(path: path, release: release) { .kept(Encodings(bytes, headers: $0)) }
    }

    /// For a file that is seldom fetched, and so is not worth its memory in between.
    init(path: String, madeOnDemand bytes: @escaping @Sendable () throws -> Data, release: String) {
        self.init(path: path, release: release) { headers in
            .transient(Transient(keptFor: .seconds(60)) { Encodings(try bytes(), headers: headers) })
        }
    }

    private init(path: String, release: String, content: ([String: String]) -> Content) {
        tag = "\"\(release)\""
        let type = path.split(separator: ".").last.flatMap { Self.types[String($0)] }
        headers = [
            "Content-Type": type ?? "application/octet-stream",
            // Weak, because both encodings have it.
            "ETag": "W/\(tag)",
            "Vary": "Accept-Encoding",
            // Browsers ask again each time, so a new release is never mixed with files of the last.
            "Cache-Control": "no-cache",
            "Larder-Release": release,
        ]
        self.content = content(headers)
    }

    func response(to request: Request) throws -> Response {
        if request.header("If-None-Match")?.contains(tag) == true {
            return Response(status: 304, headers: headers)
        }
        let encodings =
            switch content {
            case .kept(let encodings): encodings
            case .transient(let encodings): try encodings.value()
            }
        return request.acceptsGzip ? encodings.gzipped : encodings.plain
    }
}
