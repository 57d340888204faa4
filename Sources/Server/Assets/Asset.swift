import Foundation
import HTTP

/// One file of a release, ready to be sent.
struct Asset: Sendable {
    private static let types = [
        "/": "text/html; charset=utf-8", "js": "text/javascript; charset=utf-8",
        "css": "text/css; charset=utf-8", "txt": "text/plain; charset=utf-8", "json": "application/json",
        "svg": "image/svg+xml", "png": "image/png", "webmanifest": "application/manifest+json",
    ]

    private let plain: Response
    private let gzipped: Response
    private let tag: String

    init(path: String, bytes: Data, release: String) {
        tag = "\"\(release)\""
        let type = path.split(separator: ".").last.flatMap { Self.types[String($0)] }
        let headers = [
            "Content-Type": type ?? "application/octet-stream",
            // Weak, because both encodings have it.
            "ETag": "W/\(tag)",
            "Vary": "Accept-Encoding",
            // Browsers ask again each time, so a new release is never mixed with files of the last.
            "Cache-Control": "no-cache",
            "Larder-Release": release,
        ]
        plain = Response(headers: headers, body: .bytes(bytes))
        gzipped = type == "image/png" ? plain : plain.gzipped(.thorough)
    }

    func response(to request: Request) -> Response {
        if request.header("If-None-Match")?.contains(tag) == true {
            return Response(status: 304, headers: plain.headers)
        }
        return request.acceptsGzip ? gzipped : plain
    }
}
