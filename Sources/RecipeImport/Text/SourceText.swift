import Foundation
import LarderCore
import Markdown

/// What the readers of text formats share.
enum SourceText {
    /// Blank ones too, whatever their line endings, and without a byte-order mark.
    static func lines(of text: String) -> [String] {
        let text = text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text
        return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(String.init)
    }

    /// The title of a recipe that names none.
    static func title(fromFileName name: String?) -> String {
        let file = name?.split(separator: "/").last ?? ""
        let title = TypedText.tidied(String(file[..<(file.lastIndex(of: ".") ?? file.endIndex)]))
        return title.isEmpty ? "Untitled recipe" : title
    }

    /// The parts between commas, of which "1,5" is one.
    static func commaSeparated(_ text: String) -> [String] {
        let characters = Array(text)
        var (parts, depth) = ([""], 0)
        for (index, character) in characters.enumerated() {
            if character == "(" { depth += 1 } else if character == ")" { depth = max(depth - 1, 0) }
            let isInNumber =
                index > 0 && index + 1 < characters.count && characters[index - 1].isNumber
                && characters[index + 1].isNumber
            if character == ",", depth == 0, !isInNumber {
                parts.append("")
            } else {
                parts[parts.count - 1].append(character)
            }
        }
        return parts.map(TypedText.tidied).filter { !$0.isEmpty }
    }

    /// The first few in quotes, for a warning.
    static func sample(of texts: [String]) -> String {
        texts.prefix(5).map { "\"\($0.prefix(40))\($0.count > 40 ? "…" : "")\"" }.joined(separator: ", ")
            + (texts.count > 5 ? " and \(texts.count - 5) more" : "")
    }

    static func isWebAddress(_ text: String) -> Bool {
        ["http://", "https://"].contains(where: text.prefix(8).lowercased().hasPrefix) && !text.contains(" ")
    }

    private static let inlineMarkup = TextPattern(#"\*\*|__|\]\(|`|(^|[\s(])[*_]\S[^*_]*[*_]($|[\s.,:;)])"#)

    /// One line without Markdown's emphasis and link marks.
    static func withoutMarkup(_ line: String, keepsAddresses: Bool = true) -> String {
        // The letter keeps the line a paragraph, however it starts.
        guard line.utf8.contains(where: "*_]`".utf8.contains), inlineMarkup.matches(line),
            case .paragraph(let spans)? = MarkdownBlock.all(in: "x " + line).first
        else { return line }
        return TypedText.tidied(
            String((keepsAddresses ? spans.prose : spans.words).unicodeScalars.dropFirst()))
    }
}

extension [MarkdownSpan] {
    /// The words, without pictures.
    var words: String {
        TypedText.tidied(map { if case .image = $0.style { "" } else { $0.text } }.joined())
    }

    /// The words, with each link's web address after them.
    var prose: String {
        let parts = map { span in
            switch span.style {
            case .link(let address) where SourceText.isWebAddress(address) && address != span.text:
                "\(span.text) (\(address))"
            default: span.text
            }
        }
        return TypedText.tidied(parts.joined())
    }
}
