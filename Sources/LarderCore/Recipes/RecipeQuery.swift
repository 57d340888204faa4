import Foundation

/// What was typed to find recipes. It finds and ranks as the app's search box does.
package struct RecipeQuery: Sendable {
    private struct Term {
        let word: [UInt8]
        /// What it may be the plural of.
        let singulars: [[UInt8]]
        let fitsInside: Bool

        init(_ word: [UInt8]) {
            let text = String(decoding: word, as: UTF8.self)
            let plurals = [("s", ""), ("es", ""), ("ies", "y")]
            self.word = word
            singulars = plurals.filter { text.count > $0.0.count + 2 && text.hasSuffix($0.0) }
                .map { Array((String(text.dropLast($0.0.count)) + $0.1).utf8) }
            // A shorter word would be found inside too many others, as "ice" is in "slice".
            fitsInside = text.count >= 4 || text.unicodeScalars.first.map(Self.isWrittenWithoutSpaces) == true
        }

        /// 0 at the start of a word, 1 inside one, and nil nowhere.
        func rank(in words: [ArraySlice<UInt8>]) -> Int? {
            let starts = words.contains { other in
                other.starts(with: word) || singulars.contains { $0.elementsEqual(other) }
            }
            if starts { return 0 }
            let isInside =
                fitsInside
                && words.contains { other in other.indices.contains { other[$0...].starts(with: word) } }
            return isInside ? 1 : nil
        }

        /// Chinese, Japanese and Thai.
        private static func isWrittenWithoutSpaces(_ scalar: Unicode.Scalar) -> Bool {
            switch scalar.value {
            case 0x3040...0x30FF, 0x0E00...0x0E7F: true
            default: scalar.properties.isIdeographic
            }
        }
    }

    private static let mostTerms = 12
    private static let plainLetters: [Unicode.Scalar: String] = [
        "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe", "ς": "σ", "ß": "ss", "ı": "i",
    ]

    private let terms: [Term]
    private let tags: [String]

    package init(_ typed: String) {
        let parts = typed.prefix(1000).split(whereSeparator: \.isWhitespace)
        var seen: Set<ArraySlice<UInt8>> = []
        terms = Self.words(of: parts.filter { $0.first != "#" }.joined(separator: " "))
            .filter { seen.insert($0).inserted }.prefix(Self.mostTerms).map { Term(Array($0)) }
        tags = parts.filter { $0.first == "#" }.prefix(Self.mostTerms).map { Self.folded(String($0)) }
            .filter { !$0.isEmpty }
    }

    package var isEmpty: Bool { terms.isEmpty && tags.isEmpty }

    /// Lower is better. Nil unless the recipe has every word and tag.
    package func rank(title: String, text: String, ingredients: () -> [String]) -> Int? {
        let own = tags.isEmpty ? [] : Recipe(text).tags.map(Self.folded)
        guard tags.allSatisfy({ tag in own.contains { $0.hasPrefix(tag) } }) else { return nil }
        guard !terms.isEmpty else { return 0 }
        let all = Self.words(of: Self.withoutTargets(text))
        let anywhere = terms.compactMap { $0.rank(in: all) }
        guard anywhere.count == terms.count else { return nil }
        let (title, names) = (Self.words(of: title), Self.words(of: ingredients().joined(separator: " ")))
        var sum = 0
        for (term, inText) in zip(terms, anywhere) {
            let inNames = term.rank(in: names).map { $0 + 2 }
            sum += term.rank(in: title) ?? inNames ?? (inText + 4)
        }
        return sum
    }

    /// Its words without case or accents, joined by spaces.
    package static func folded(_ text: String) -> String {
        String(decoding: Array(words(of: text).joined(separator: " ".utf8)), as: UTF8.self)
    }

    private static func words(of text: String) -> [ArraySlice<UInt8>] {
        let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
        var bytes: [UInt8] = []
        for scalar in (isASCII ? text : text.decomposedStringWithCompatibilityMapping).lowercased()
            .unicodeScalars
        {
            switch scalar {
            case "a"..."z", "0"..."9": bytes.append(UInt8(ascii: scalar))
            case "'", "’": break
            case _ where scalar.isASCII: bytes.append(0)
            default:
                switch scalar.properties.generalCategory {
                case .nonspacingMark, .spacingMark, .enclosingMark: break
                case _ where scalar.isLetterOrNumber: bytes += (plainLetters[scalar] ?? String(scalar)).utf8
                default: bytes.append(0)
                }
            }
        }
        return bytes.split(separator: 0)
    }

    /// Without photos' file names and links' addresses, which nobody reads.
    private static func withoutTargets(_ text: String) -> String {
        let parts = text.utf8.split(separator: UInt8(ascii: "]")).map { part in
            let target = part.dropFirst().prefix { $0 > 0x20 && !"()".utf8.contains($0) }
            let isTarget =
                part.first == UInt8(ascii: "(") && part[target.endIndex...].first == UInt8(ascii: ")")
            return Substring(isTarget ? part[target.endIndex...] : part)
        }
        return parts.joined(separator: " ")
    }
}
