import Foundation

/// A step, a name or a header as folded words that know their sentence and clause.
struct Prose {
    struct Word {
        let key: String
        let isPlural: Bool
        let isNumber: Bool
        let sentence: Int
        /// Counts every break, so two words with one number have no punctuation between them.
        let clause: Int
    }

    private(set) var words: [Word] = []

    init(_ text: String, mostBytes: Int = 300) {
        var plain = String.UnicodeScalarView()
        for scalar in String(decoding: text.utf8.prefix(mostBytes), as: UTF8.self).unicodeScalars
        where scalar != "\u{AD}" {
            plain.append(Self.plainMarks[scalar] ?? scalar)
        }
        let tokens = Tokens(prose: String(plain))
        var (sentence, clause, index) = (0, 0, 0)
        while index < tokens.count {
            let token = tokens[index]
            var key = token.text
            index += 1
            switch token.kind {
            case .mark where key == "." && Self.abbreviatesUnit(at: index - 1, in: tokens):
                continue
            case .mark where key != "&":
                if ".!?;".contains(key) { sentence += 1 }
                if !"-'*_".contains(key) || key == "-" && !token.isAttached { clause += 1 }
                continue
            case .number:
                if tokens.text(at: index) == "/", index + 1 < tokens.count, tokens[index + 1].kind == .number
                {
                    key += "/" + tokens[index + 1].text
                    index += 2
                }
            default:
                key = Folding.key(key)
            }
            let isPlural = token.text.hasSuffix("s") && key != token.text || key == "peppers"
            for key in KitchenWords.standard(key) {
                words.append(
                    Word(
                        key: key, isPlural: isPlural, isNumber: token.kind == .number, sentence: sentence,
                        clause: clause))
            }
        }
    }

    /// The full stop of "2 tbsp. water", after which "water" is no verb that starts a sentence.
    private static func abbreviatesUnit(at stop: Int, in tokens: Tokens) -> Bool {
        stop > 0 && stop + 1 < tokens.count && Unit(spelling: tokens[stop - 1].text) != nil
            && tokens.typed(stop + 1..<stop + 2).first?.isLowercase == true
    }

    /// A word's key, or nothing past either end.
    subscript(index: Int) -> String { words.indices.contains(index) ? words[index].key : "" }

    /// The word `offset` away, if no punctuation stands between.
    func key(_ offset: Int, from index: Int) -> String {
        words.indices.contains(index + offset) && words[index + offset].clause == words[index].clause
            ? words[index + offset].key : ""
    }

    /// The nearest words before one in its sentence.
    func lead(to index: Int, most: Int = 25) -> ArraySlice<Word> {
        words[..<index].suffix(most).drop { $0.sentence != words[index].sentence }
    }

    /// What a header is about: the "sauce" of "For the sauce".
    var topic: [String] {
        words.map(\.key).filter {
            !KitchenWords.particles.contains($0) && !KitchenWords.headerWords.contains($0)
        }
    }

    private static let plainMarks: [Unicode.Scalar: Unicode.Scalar] = [
        "’": "'", "‘": "'", "、": ",", "，": ",", "。": ".", "（": "(", "）": ")", "：": ":", "・": ",", "®": " ",
        "™": " ",
    ]
}
