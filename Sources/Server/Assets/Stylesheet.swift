import Foundation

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
