/// A run of letters, a number or one punctuation mark.
struct Token {
    enum Kind { case letters, number, mark }

    let kind: Kind
    /// In lower case, with ASCII digits, one kind of dash, and "½" as "1/2".
    let text: String
    /// Where it stands in the line's UTF-8.
    let bytes: Range<Int>
    /// Whether it follows the token before it without a space.
    let isAttached: Bool
}

/// A tidied line, cut into tokens.
struct Tokens: RandomAccessCollection {
    private let utf8: [UInt8]
    private var tokens: [Token] = []
    /// Brackets that enclose no remark: those of "bun(s)" and "a(1)b", and the one of ":)".
    private var wordBrackets: Set<Int> = []

    var startIndex: Int { 0 }
    var endIndex: Int { tokens.count }

    subscript(index: Int) -> Token { tokens[index] }

    init(_ line: String) {
        utf8 = Array(line.utf8)
        tokens.reserveCapacity(16)
        let scalars = Array(line.unicodeScalars)
        var (index, offset) = (0, 0)
        while index < scalars.count {
            let (first, start) = (index, offset)
            let kind = Self.kind(of: scalars[index])
            repeat {
                offset += UTF8.width(scalars[index])
                index += 1
            } while index < scalars.count && Self.continues(scalars, from: first, kind, at: index)
            if scalars[first] == " " { continue }
            let typed = String(decoding: utf8[start..<offset], as: UTF8.self)
            let isPlain = utf8[start..<offset].allSatisfy { $0 < 0x80 && !(0x41...0x5A).contains($0) }
            tokens.append(
                Token(
                    kind: kind, text: isPlain ? typed : Self.plain(typed, kind), bytes: start..<offset,
                    isAttached: first > 0 && scalars[first - 1] != " "))
        }
        findWordBrackets()
    }

    /// As in "egg(s)", "Kartoffel(n)" and "Ei(er)".
    private static let plurals: Set = ["s", "es", "n", "en", "e", "er", "x"]

    private mutating func findWordBrackets() {
        var open: [Int] = []
        for index in indices where tokens[index].kind == .mark {
            if tokens[index].text == "(" || tokens[index].text == "[" { open.append(index) }
            guard tokens[index].text == ")" || tokens[index].text == "]" else { continue }
            guard let start = open.popLast() else {
                wordBrackets.insert(index)
                continue
            }
            let goesOn =
                index + 1 < count && tokens[index + 1].isAttached
                && !",;:.)]".contains(tokens[index + 1].text)
            let isEnding = index == start + 2 && Self.plurals.contains(tokens[start + 1].text)
            if tokens[start].isAttached, tokens[start - 1].kind == .letters, goesOn || isEnding {
                wordBrackets.formUnion([start, index])
            }
        }
    }

    /// Some tokens as they were typed.
    func typed(_ range: Range<Int>) -> String {
        guard let first = tokens[range].first, let last = tokens[range].last else { return "" }
        return String(decoding: utf8[first.bytes.lowerBound..<last.bytes.upperBound], as: UTF8.self)
    }

    /// A token's text, or nothing past either end.
    func text(at index: Int) -> String {
        indices.contains(index) ? tokens[index].text : ""
    }

    /// Whether a token parts one phrase from the next: a comma, a bracket, or a dash that stands alone.
    func isSeparator(at index: Int) -> Bool {
        guard tokens[index].kind == .mark else { return false }
        let endsWord = index + 1 == count || !tokens[index + 1].isAttached
        switch tokens[index].text {
        case ",", ";": return true
        case "(", ")", "[", "]": return !wordBrackets.contains(index)
        case ":": return endsWord
        case "-": return endsWord && !tokens[index].isAttached
        default: return false
        }
    }

    /// Where the bracket that opens at `index` closes, if one does and holds a few words.
    func closingBracket(from index: Int) -> Int? {
        guard text(at: index) == "(", text(at: index + 1) != ")" else { return nil }
        return tokens[index...].prefix(30).firstIndex { $0.text == ")" }
    }

    private static func kind(of scalar: Unicode.Scalar) -> Token.Kind {
        switch scalar {
        case "a"..."z", "A"..."Z": .letters
        case "0"..."9": .number
        case "\0"..."\u{7F}", "‐"..."―", "−", "⁄", "×", "″", "”": .mark
        default: isDigit(scalar) || fractions[scalar] != nil ? .number : .letters
        }
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isASCII ? ("0"..."9").contains(scalar) : scalar.properties.generalCategory == .decimalNumber
    }

    private static func continues(
        _ scalars: [Unicode.Scalar], from first: Int, _ kind: Token.Kind, at index: Int
    ) -> Bool {
        switch kind {
        case .mark: return false
        case .letters: return Self.kind(of: scalars[index]) == .letters
        case .number:
            let isMark = scalars[index] == "." || scalars[index] == ","
            return isDigit(scalars[first])
                && isDigit(scalars[isMark && index + 1 < scalars.count ? index + 1 : index])
        }
    }

    private static func plain(_ typed: String, _ kind: Token.Kind) -> String {
        guard let first = typed.unicodeScalars.first, kind != .letters else { return typed.lowercased() }
        if kind == .mark { return ["⁄": "/", "×": "x", "″": "\"", "”": "\""][first] ?? "-" }
        return fractions[first] ?? typed.map { $0.wholeNumberValue.map(String.init) ?? String($0) }.joined()
    }

    private static let fractions: [Unicode.Scalar: String] = [
        "½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅕": "1/5", "⅖": "2/5", "⅗": "3/5",
        "⅘": "4/5", "⅙": "1/6", "⅚": "5/6", "⅐": "1/7", "⅛": "1/8", "⅜": "3/8", "⅝": "5/8", "⅞": "7/8",
        "⅑": "1/9", "⅒": "1/10",
    ]
}
