/// What is left of a line between spaces and separators, once the amount is taken out.
package struct Word {
    /// What stands between a word and the one before it.
    package enum Gap: UInt8 { case start, space, comma, stop, bracket, amount }

    var tokens: Range<Int>
    package let gap: Gap
    package let isBracketed: Bool
    /// In lower case.
    package var text: String

    static func all(in tokens: Tokens, outside spans: [Range<Int>]) -> [Word] {
        var words: [Word] = []
        var gap = Gap.start
        var depth = 0
        for (index, token) in tokens.enumerated() {
            if spans.contains(where: { $0.contains(index) }) {
                gap = .amount
            } else if tokens.isSeparator(at: index) {
                switch token.text {
                case "(", "[": (gap, depth) = (.bracket, depth + 1)
                case ")", "]": (gap, depth) = (.bracket, max(depth - 1, 0))
                default: if gap == .space { gap = token.text == "," ? .comma : .stop }
                }
            } else if gap == .space, token.isAttached, let last = words.indices.last {
                words[last].tokens = words[last].tokens.lowerBound..<index + 1
                words[last].text += token.text
            } else {
                words.append(
                    Word(
                        tokens: index..<index + 1, gap: words.isEmpty ? .start : gap, isBracketed: depth > 0,
                        text: token.text))
                gap = .space
            }
        }
        return words
    }
}

/// What a word says.
package enum Role: Int, CaseIterable, Sendable {
    case name, preparation, note
}
