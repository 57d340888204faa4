import Foundation

/// Makes the spellings of one name equal. A key is for comparing, never for showing.
package enum Folding {
    /// The name's words without case, accents, punctuation or English plurals, joined by spaces.
    package static func key(_ name: String) -> String {
        let key = String(decoding: foldedWords(of: name), as: UTF8.self)
        if let own = ownKeys[key], name.lowercased().drop(while: { $0 == " " }) == own { return own }
        // A name of nothing but punctuation is still a name of its own.
        return key.isEmpty ? name : key
    }

    /// The key of a name's last word, if folding the whole name loses it: "peppers" of "large peppers".
    static func ownKey(ending name: String, key: String) -> String? {
        ownKeys.first { key.hasSuffix($0.key) && name.lowercased().hasSuffix($0.value) }?.value
    }

    /// Works on bytes, because the whole lexicon comes through here at start-up.
    private static func foldedWords(of name: String) -> [UInt8] {
        let isASCII = name.utf8.allSatisfy { $0 < 0x80 }
        let text = isASCII ? name : name.decomposedStringWithCompatibilityMapping.lowercased()
        var words: [UInt8] = []
        var word: [UInt8] = []
        words.reserveCapacity(text.utf8.count)
        word.reserveCapacity(text.utf8.count)
        func endWord() {
            if word.isEmpty { return }
            Plural.stem(&word)
            if word.elementsEqual("tinned".utf8) { word = Array("canned".utf8) }
            if !words.isEmpty { words.append(UInt8(ascii: " ")) }
            words += word
            word.removeAll(keepingCapacity: true)
        }
        var rest = text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            switch scalar {
            case "a"..."z", "0"..."9", "%":
                word.append(UInt8(ascii: scalar))
            case "A"..."Z":
                word.append(UInt8(ascii: scalar) - UInt8(ascii: "A") + UInt8(ascii: "a"))
            // Only the accents of Latin, Greek and Cyrillic go: in other scripts a mark makes a new word.
            case "'", "’", "\u{300}"..."\u{36F}", "\u{FE0F}":
                continue
            // Size 4+ is not size 4.
            case "+" where String(decoding: word.suffix(32), as: UTF8.self).last?.isNumber == true:
                word += "+".utf8
            // 1/2 is neither 1.2 nor 1-2.
            case "/", ".", ",":
                if word.last.map(Unicode.Scalar.init).map(isDigit) == true, rest.first.map(isDigit) == true {
                    word.append(UInt8(ascii: scalar == "/" ? "/" : "."))
                } else {
                    endWord()
                }
            case "&":
                endWord()
                word += "and".utf8
                endWord()
            case _ where scalar.isASCII || isSeparator(scalar):
                endWord()
            default:
                word += (plainLetters[scalar] ?? String(scalar)).utf8
            }
        }
        endWord()
        return words
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool {
        ("0"..."9").contains(scalar)
    }

    private static func isSeparator(_ scalar: Unicode.Scalar) -> Bool {
        scalar.properties.isWhitespace || Character(scalar).isPunctuation
    }

    /// Names that folding would turn into something else, under what that is: the spice, and the flower.
    private static let ownKeys = ["pepper": "peppers", "rose": "rosé"]

    /// Letters that Unicode does not take apart into a plain letter and an accent.
    private static let plainLetters: [Unicode.Scalar: String] = [
        "ß": "ss", "ø": "o", "ł": "l", "æ": "ae", "œ": "oe", "đ": "d", "ı": "i", "ς": "σ",
    ]
}
