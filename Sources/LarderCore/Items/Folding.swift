import Foundation

/// Makes the spellings of one name equal. A key is for comparing, never for showing.
package enum Folding {
    /// The name's words without case, accents, punctuation or English plurals, joined by spaces.
    package static func key(_ name: String) -> String {
        let plain = name.lowercased().drop { $0 == " " }
        if let own = ownKeys[plain] { return own }
        let words = words(in: name)
        // A name of nothing but punctuation is still a name of its own.
        return words.isEmpty ? name : words.map(Plural.stem).joined(separator: " ")
    }

    private static func words(in name: String) -> [String] {
        let isASCII = name.utf8.allSatisfy { $0 < 0x80 }
        let text = (isASCII ? name : name.decomposedStringWithCompatibilityMapping).lowercased()
        var words: [String] = []
        var word = ""
        func endWord() {
            if !word.isEmpty { words.append(word) }
            word = ""
        }
        for scalar in text.unicodeScalars {
            switch scalar {
            case "a"..."z", "0"..."9", "%":
                word.unicodeScalars.append(scalar)
            // Only the accents of Latin, Greek and Cyrillic go: in other scripts a mark makes a new word.
            case "'", "’", "\u{300}"..."\u{36F}", "\u{FE0F}":
                continue
            // Size 4+ is not size 4.
            case "+" where word.last?.isNumber == true:
                word += "+"
            case "&":
                endWord()
                words.append("and")
            case _ where scalar.isASCII || isSeparator(scalar):
                endWord()
            default:
                word += plainLetters[scalar] ?? String(scalar)
            }
        }
        endWord()
        return words
    }

    private static func isSeparator(_ scalar: Unicode.Scalar) -> Bool {
        scalar.properties.isWhitespace || Character(scalar).isPunctuation
    }

    /// Names that folding would turn into something else: the spice, and the flower.
    private static let ownKeys: [Substring: String] = ["peppers": "peppers", "rosé": "rosé"]

    /// Letters that Unicode does not take apart into a plain letter and an accent.
    private static let plainLetters: [Unicode.Scalar: String] = [
        "ß": "ss", "ø": "o", "ł": "l", "æ": "ae", "œ": "oe", "đ": "d", "ı": "i", "ς": "σ",
    ]
}
