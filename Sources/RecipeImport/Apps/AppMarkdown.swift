import Foundation

/// Directions as the apps keep them: a step on each line, with a little Markdown or HTML.
enum AppMarkdown {
    static func elements(_ lines: [String]) -> [ImportedRecipe.Element] {
        lines.compactMap { line in
            let text = plain(line)
            guard text.contains(where: { $0.isLetter || $0.isNumber }) else { return nil }
            let isBold =
                line.hasPrefix("**") && line.hasSuffix("**") && !line.dropFirst(2).dropLast(2).contains("**")
            let isShort = text.split(separator: " ").count <= 6
            if line.hasPrefix("#") && line.drop(while: { $0 == "#" }).first == " " {
                return .header(String(text.drop { $0 == "#" || $0 == " " }))
            }
            if isShort, text.hasSuffix(":") { return .header(String(text.dropLast())) }
            if isShort, isBold, text.last?.isPunctuation == false { return .header(text) }
            if text.hasPrefix("> ") { return .note(String(text.dropFirst(2))) }
            return .step(
                ["- ", "* ", "• "].contains(where: text.hasPrefix) ? String(text.dropFirst(2)) : text)
        }
    }

    /// Without bold marks, tags and entities. A link keeps its address in brackets.
    static func plain(_ line: String) -> String {
        var text = line
        for (mark, pattern, template) in rules where text.utf8.contains(UInt8(ascii: mark)) {
            text = text.replacingOccurrences(of: pattern, with: template, options: .regularExpression)
        }
        let hasHTML = text.utf8.contains { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") }
        return hasHTML ? WebPage.plainLines(text).joined(separator: " ") : text
    }

    /// Bounded, so that no line takes quadratic time.
    private static let rules: [(Unicode.Scalar, String, String)] = [
        ("*", #"\*\*([^*]{1,500})\*\*"#, "$1"),
        ("[", #"!\[([^\]\[]{0,200})\]\([^()]{1,500}\)"#, "$1"),
        ("[", #"\[([^\]\[]{1,200})\]\((http[^()]{1,500})\)"#, "$1 ($2)"),
        // Paprika's links to other recipes and to its photos.
        ("[", #"\[recipe:([^\]\[]{1,200})\]"#, "$1"),
        ("[", #" ?\[photo:[^\]\[]{1,200}\]"#, ""),
    ]
}
