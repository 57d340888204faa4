import Foundation
import LarderCore

/// The style sheets, in two lots. A folder's come with the first load if any of its modules does.
struct Styles {
    let first: Data
    private let later: Data

    init(in sources: [String: Data], beside firstModules: [String]) {
        func folder(_ path: String) -> [Substring] { path.split(separator: "/").dropLast() }
        let folders = Set(firstModules.map(folder))
        first = stylesheet(joining: sources.filter { folders.contains(folder($0.key)) })
        later = stylesheet(joining: sources.filter { !folders.contains(folder($0.key)) })
    }

    /// Applies the later ones. As part of a script, they never arrive after the code that they style.
    var laterScript: Data {
        get throws {
            let text = try JSON.text(String(decoding: later, as: UTF8.self))
            return Data(
                """
                document.adoptedStyleSheets = [new CSSStyleSheet()];
                document.adoptedStyleSheets[0].replaceSync(\(text));

                """.utf8)
        }
    }
}

/// The base, then the components, then the screens, each by name. Indentation is left out, and so are
/// comments that start a line.
func stylesheet(joining sources: [String: Data]) -> Data {
    func rank(_ path: String) -> Int { path == "/ui/base.css" ? 0 : path.hasPrefix("/ui/") ? 1 : 2 }
    let sheets = sources.filter { $0.key.hasSuffix(".css") }
        .sorted { (rank($0.key), $0.key) < (rank($1.key), $1.key) }
    let lines = String(decoding: sheets.flatMap(\.value), as: UTF8.self).split(separator: "\n")
    let text = lines.map { "\n" + $0.drop(while: \.isWhitespace) }.joined()
    let parts = text.components(separatedBy: "\n/*")
    let afterComments = parts.dropFirst().map { $0[($0.range(of: "*/")?.upperBound ?? $0.endIndex)...] }
    return Data((parts[0] + afterComments.joined()).utf8)
}
