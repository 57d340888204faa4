/// A line of text and what ends it.
struct TextLine: Sendable {
    var content: Substring
    /// LF, CRLF or CR. Empty for the last line.
    var ending: Substring

    /// At least one. A text that ends in a line end has an empty line after it.
    static func all(in text: String) -> some Sequence<TextLine> {
        sequence(state: Optional(text.utf8[...])) { (unread: inout Substring.UTF8View?) -> TextLine? in
            guard let rest = unread else { return nil }
            let end = rest.firstIndex { $0 == 0x0A || $0 == 0x0D } ?? rest.endIndex
            let ending = rest[end...].prefix(rest[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1)
            unread = ending.isEmpty ? nil : rest[ending.endIndex...]
            // A copy, so that no index or character reaches across two lines.
            return TextLine(content: String(Substring(rest[..<end]))[...], ending: Substring(ending))
        }
    }

    func text(making changes: [Respelling]) -> String {
        var (text, end) = ("", content.startIndex)
        for change in changes.sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
        where change.range.lowerBound >= end {
            text += String(content[end..<change.range.lowerBound]) + change.text
            end = change.range.upperBound
        }
        return text + String(content[end...]) + String(ending)
    }
}

/// A part of a line, and what is to stand there.
struct Respelling {
    let range: Range<String.Index>
    let text: String
}

extension Respelling {
    init(_ part: Substring, as text: String) {
        self.init(range: part.startIndex..<part.endIndex, text: text)
    }
}

/// These work on scalars, as the browser does: to `Character`, a marker followed by an accent is no marker.
extension Substring {
    var trimmed: Substring { Substring(unicodeScalars.drop(while: \.isBlank)).trimmedAtEnd }

    var trimmedAtEnd: Substring {
        let scalars = unicodeScalars
        let last = scalars.lastIndex { !$0.isBlank }
        return Substring(scalars[..<(last.map(scalars.index(after:)) ?? scalars.startIndex)])
    }

    func dropping(_ count: Int) -> Substring { Substring(unicodeScalars.dropFirst(count)) }

    func begins(with marker: String) -> Bool { utf8.starts(with: marker.utf8) }
}

extension Unicode.Scalar {
    /// What JavaScript trims, which includes a byte-order mark.
    var isBlank: Bool {
        isASCII
            ? value == 0x20 || (0x09...0x0D).contains(value)
            : value == 0xFEFF || value != 0x85 && properties.isWhitespace
    }

    var isLetterOrNumber: Bool {
        properties.isAlphabetic
            || [.decimalNumber, .letterNumber, .otherNumber].contains(properties.generalCategory)
    }
}
