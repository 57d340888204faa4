import Foundation

/// A word, a literal or one mark of JavaScript.
struct Token {
    /// As much of the space before it as may matter.
    var gap = ""
    var text: String

    /// The source without its comments and indentation.
    static func all(in source: Data) -> [Token] {
        var scanner = Scanner(bytes: Array(source))
        while scanner.index < source.count { scanner.advance() }
        return scanner.tokens
    }
}

private struct Scanner {
    /// After these a slash starts a regular expression, and elsewhere it divides.
    private static let beforePattern = Set(
        "( [ { , ; : ? ! = > & | ... return case of".split(separator: " ").map(String.init))
    private static let needsNoSpace = Set("()[]{},;:=?&|".map(String.init))

    let bytes: [UInt8]
    var index = 0
    var tokens: [Token] = []
    var gap = ""
    /// The braces that are open: true for one whose closing returns to a template.
    var braces: [Bool] = []

    mutating func advance() {
        let start = index
        switch (take(), peek) {
        case ("\n", _): gap = "\n"
        case (" ", _), ("\t", _), ("\r", _): widenGap()
        case ("/", "/"): skip { $0 != "\n" }
        case ("/", "*"): skipComment()
        case (let first, _):
            finishToken(from: first)
            let text = String(decoding: bytes[start..<index], as: UTF8.self)
            tokens.append(Token(gap: gapMatters(before: text) ? gap : "", text: text))
            gap = ""
        }
    }

    /// A line break can end a statement, and a space parts `a b` or `- -`.
    private func gapMatters(before text: String) -> Bool {
        guard let last = tokens.last?.text else { return false }
        if gap == "\n" { return !["{", "(", ","].contains(last) }
        return ![last, text].contains(where: Self.needsNoSpace.contains)
    }

    private mutating func finishToken(from first: Unicode.Scalar?) {
        switch first {
        case "\"", "'": skipText { $0.take() == first }
        case "`": skipTemplate()
        case "{": braces.append(false)
        case "}": if braces.popLast() == true { skipTemplate() }
        case ".": skip { $0 == "." }
        case "/": if Self.beforePattern.contains(tokens.last?.text ?? ";") { skipPattern() }
        default: if let first, Self.isInWord(first) { skip(while: Self.isInWord) }
        }
    }

    private static func isInWord(_ character: Unicode.Scalar) -> Bool {
        switch character {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "$", "#", "\u{80}"...: true
        default: false
        }
    }

    /// Up to its end, or to the next `${`.
    private mutating func skipTemplate() {
        skipText { scanner in
            let character = scanner.take()
            guard character == "$", scanner.peek == "{" else { return character == "`" }
            scanner.index += 1
            scanner.braces.append(true)
            return true
        }
    }

    private mutating func skipPattern() {
        skipText { scanner in
            let character = scanner.take()
            if character == "[" { scanner.skipText { $0.take() == "]" } }
            return character == "/"
        }
    }

    /// Steps over escapes, and leaves the rest to `takeAndEnd`.
    private mutating func skipText(_ takeAndEnd: (inout Scanner) -> Bool) {
        while let character = peek {
            if character == "\\" {
                index = min(index + 2, bytes.count)
            } else if takeAndEnd(&self) {
                return
            }
        }
    }

    private mutating func skipComment() {
        index += 1
        widenGap()
        while let character = take(), !(character == "*" && peek == "/") {
            if character == "\n" { gap = "\n" }
        }
        _ = take()
    }

    private mutating func widenGap() {
        if gap.isEmpty { gap = " " }
    }

    private mutating func skip(while belongs: (Unicode.Scalar) -> Bool) {
        while let character = peek, belongs(character) { index += 1 }
    }

    private var peek: Unicode.Scalar? { index < bytes.count ? Unicode.Scalar(bytes[index]) : nil }

    private mutating func take() -> Unicode.Scalar? {
        defer { index = min(index + 1, bytes.count) }
        return peek
    }
}
