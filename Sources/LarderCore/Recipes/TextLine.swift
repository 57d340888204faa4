/// A line of text and what ends it.
struct TextLine: Sendable {
    var content: Substring
    /// LF, CRLF or CR. Empty for the last line.
    var ending: Substring

    /// At least one. A text that ends in a line end has an empty line after it.
    static func all(in text: String) -> [TextLine] {
        var lines: [TextLine] = []
        var rest = text.utf8[...]
        while let end = rest.firstIndex(where: { $0 == 0x0A || $0 == 0x0D }) {
            let ending = rest[end...].prefix(rest[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1)
            // A copy, so that no index or character reaches across two lines.
            lines.append(TextLine(content: String(Substring(rest[..<end]))[...], ending: Substring(ending)))
            rest = rest[ending.endIndex...]
        }
        return lines + [TextLine(content: String(Substring(rest))[...], ending: "")]
    }

    static func joined(_ lines: [TextLine]) -> String {
        lines.reduce(into: "") { text, line in
            text += line.content
            text += line.ending
        }
    }
}

/// These work on scalars, as the browser does: to `Character`, a marker followed by an accent is no marker.
extension Substring {
    var trimmed: Substring { Substring(unicodeScalars.drop(while: \.isBlank)).trimmedAtEnd }

    var trimmedAtEnd: Substring {
        var scalars = unicodeScalars
        while scalars.last?.isBlank == true { scalars = scalars.dropLast() }
        return Substring(scalars)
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
