struct LooseJSONReader {
    private static let deepestNesting = 40
    private static let mostValues = 100_000

    private var rest: ArraySlice<UInt8>
    private var count = 0

    /// Every object and list in the bytes, whatever stands between them.
    static func read(_ bytes: ArraySlice<UInt8>) -> LooseJSON {
        var reader = LooseJSONReader(rest: bytes)
        var values: [LooseJSON] = []
        while let next = reader.next {
            if next == "{" { values.append(reader.value(depth: 0)) } else { reader.rest.removeFirst() }
        }
        return .list(values)
    }

    /// The value that the bytes begin with.
    static func first(in bytes: ArraySlice<UInt8>) -> LooseJSON {
        var reader = LooseJSONReader(rest: bytes)
        return reader.value(depth: 0)
    }

    private var next: Unicode.Scalar? { count < Self.mostValues ? rest.first.map(Unicode.Scalar.init) : nil }

    private mutating func value(depth: Int) -> LooseJSON {
        skipFiller()
        count += 1
        guard let first = next, first != "}", first != "]" else { return .null }
        if first == "\"" || first == "'" { return .text(string(until: rest.popFirst())) }
        guard first == "{" || first == "[" else {
            let word = bareWord()
            return ["null", "true", "false", "undefined"].contains(word) ? .null : .text(word)
        }
        rest.removeFirst()
        guard depth < Self.deepestNesting else { return .null }
        var (items, fields) = ([LooseJSON](), [String: LooseJSON]())
        while true {
            skipFiller()
            guard let mark = next, mark != "}", mark != "]" else { break }
            if first == "[" {
                items.append(value(depth: depth + 1))
            } else if case .text(let name) = value(depth: depth + 1) {
                skipSpace()
                guard next == ":" else { continue }
                rest.removeFirst()
                skipSpace()
                let field = next == "," ? .null : value(depth: depth + 1)
                if !field.isEmpty { fields[LooseJSON.key(name)] = field }
            }
        }
        _ = rest.popFirst()
        return first == "[" ? .list(items) : .object(fields)
    }

    private mutating func skipSpace() { rest = rest.drop { $0 <= 0x20 } }

    private mutating func skipFiller() {
        while let byte = rest.first {
            if byte <= 0x20 || byte == UInt8(ascii: ",") || byte == UInt8(ascii: ":") {
                rest.removeFirst()
            } else if rest.starts(with: "//".utf8) {
                rest = rest.drop { $0 != 0x0A }
            } else if rest.starts(with: "/*".utf8) {
                while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest.removeFirst() }
                rest = rest.dropFirst(2)
            } else {
                return
            }
        }
    }

    private mutating func bareWord() -> String {
        let word = rest.prefix { $0 > 0x20 && !",:]}\"".utf8.contains($0) }
        rest = rest.dropFirst(max(1, word.count))
        return String(decoding: word, as: UTF8.self)
    }

    static func unescaped(_ bytes: ArraySlice<UInt8>) -> String {
        var reader = LooseJSONReader(rest: bytes)
        return reader.string(until: nil)
    }

    private mutating func string(until quote: UInt8?) -> String {
        var text: [UInt8] = []
        while let byte = rest.popFirst() {
            if byte == quote, isAtEndOfString { break }
            guard byte == UInt8(ascii: "\\"), let escaped = rest.popFirst() else {
                text.append(byte)
                continue
            }
            switch Unicode.Scalar(escaped) {
            case "n", "r": text.append(0x0A)
            case "t", "b", "f": text.append(0x20)
            case "u": text += escapedCharacter().utf8
            default: text.append(escaped)
            }
        }
        return String(decoding: text, as: UTF8.self)
    }

    /// A quote that JSON does not follow is an inch mark or a quotation that nobody escaped.
    private var isAtEndOfString: Bool {
        let after = rest.drop { $0 <= 0x20 }
        guard let mark = after.first.map(Unicode.Scalar.init) else { return true }
        if mark == "\"" || mark == "/" { return rest[..<after.startIndex].contains(0x0A) }
        guard mark == "," else { return mark == ":" || mark == "}" || mark == "]" }
        let following = after.dropFirst().drop { $0 <= 0x20 }.prefix(40)
        let word = following.prefix { $0 > 0x20 && !",:]}".utf8.contains($0) }
        guard let first = word.first, !"\"'{[/".utf8.contains(first) else { return true }
        return following.dropFirst(word.count).first.map { $0 != 0x20 } ?? true
    }

    private mutating func escapedCharacter() -> String {
        var units: [UInt16] = []
        while let unit = UInt16(String(decoding: rest.prefix(4), as: UTF8.self), radix: 16) {
            units.append(unit)
            rest = rest.dropFirst(4)
            guard UTF16.isLeadSurrogate(unit), rest.starts(with: "\\u".utf8) else { break }
            rest = rest.dropFirst(2)
        }
        return String(decoding: units, as: UTF16.self)
    }
}
