import Crypto
import Foundation
import GuideText
import LarderCore
import WebApp

/// One state of the web app as it is served, which a phone caches whole or not at all.
struct Release: Sendable {
    /// The addresses of the app's one page.
    static let pages = [
        "/", "/join", "/household", "/settings", "/glance", "/add", "/recipes", "/recipe", "/edit-recipe",
        "/import", "/pantry", "/plan", "/guide", "/guide/chapter",
    ]
    /// Tells the service worker what to keep.
    static let listing = "/release.json"
    private static let guide = "/guide.json"

    /// Those that the page names besides `/app.js`. They cannot use `import()`.
    private static let otherScripts = ["/ui/themes.js", "/install/start.js"]

    static let paths =
        ["/", "/app.css", "/app.js", "/later.js", "/service-worker.js", "/lexicon.txt", guide] + otherScripts
        + WebApp.files.map { "/\($0.name)" }.filter(isServedAsItIs)

    /// Made when it is first asked for, so that the server starts without waiting for it.
    static let current = Result { try Release() }

    private let id: String
    private let assets: [String: Asset]

    private init() throws {
        var files = try Self.files()
        let hashes =
            files.map { "\($0.key) \(Crypto.sha256($0.value).hex)\n" }
            + GuideText.files.map { "\($0.key) \(Crypto.sha256($0.value).hex)\n" }
        let id = Crypto.sha256((hashes.sorted() + Self.pages).joined()).prefix(8).hex
        // The id tells the page which release it is, and makes the worker's bytes differ, which is how
        // browsers notice a new one.
        for path in ["/", "/service-worker.js"] {
            let text = String(decoding: files[path] ?? Data(), as: UTF8.self)
                .replacing("{{release}}", with: id)
                .replacing("{{pages}}", with: Self.pages.joined(separator: " "))
            files[path] = Data(text.utf8)
        }
        files[Self.listing] = try JSON.encode(Listing(release: id, files: Self.paths))
        self.id = id
        var assets = Dictionary(
            uniqueKeysWithValues: files.map { ($0.key, Asset(path: $0.key, bytes: $0.value, release: id)) })
        assets[Self.guide] = Asset(
            path: Self.guide, madeOnDemand: { try JSON.encode(Guide(files: GuideText.files)) }, release: id)
        self.assets = assets
    }

    /// A page that names its `release` gets no file of another.
    func asset(at path: String, of release: String?) throws(Problem) -> Asset {
        guard let asset = assets[path], release == nil || release == id else {
            throw Problem(
                .missing, code: "other_release", cause: "The server has another release of the app by now.",
                remedy: "Reload the page.")
        }
        return asset
    }

    private struct Listing: Encodable {
        let release: String
        let files: [String]
    }

    private static func isServedAsItIs(_ path: String) -> Bool {
        ![".html", ".css", ".js"].contains(where: path.hasSuffix)
    }

    private static func files() throws -> [String: Data] {
        let sources = Dictionary(WebApp.files.map { ("/\($0.name)", $0.bytes) }) { first, _ in first }
        let app = try Scripts(from: "/app.js", in: sources)
        var files = sources.filter { isServedAsItIs($0.key) }
        files["/"] = sources["/index.html"]
        let styles = Styles(in: sources, beside: app.firstPaths)
        files["/app.css"] = styles.first
        files["/app.js"] = app.first
        files["/later.js"] = try styles.laterScript + app.later
        for path in otherScripts { files[path] = try Scripts(from: path, in: sources).first }
        files["/service-worker.js"] = sources["/service-worker.js"]
        files["/lexicon.txt"] = Data(Lexicon.completions.joined(separator: "\n").utf8)
        return files
    }
}
