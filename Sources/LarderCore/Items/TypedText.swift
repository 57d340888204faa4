import Foundation

/// Text as people type and paste it.
package enum TypedText {
    /// The lines of a pasted list that hold something, whatever their line endings.
    package static func lines(of text: String) -> [String] {
        text.split(whereSeparator: \.isNewline).map { tidied(String($0)) }
            .filter { !withoutListMarks($0).isEmpty }
    }

    /// One line with single spaces between words, and without control characters, byte-order marks or a
    /// terminal's colour codes.
    package static func tidied(_ text: String) -> String {
        let text =
            text.utf8.contains(0x1B)
            ? text.replacingOccurrences(of: "\u{1B}\\[[0-9;]*[mK]", with: "", options: .regularExpression)
            : text
        let space = UInt8(ascii: " ")
        var tidy: [UInt8] = []
        tidy.reserveCapacity(text.utf8.count)
        for scalar in text.unicodeScalars where scalar != "\u{FEFF}" && scalar != "\u{200B}" {
            if ("!"..."~").contains(scalar) {
                tidy.append(UInt8(ascii: scalar))
            } else if !scalar.isASCII, !scalar.properties.isWhitespace,
                scalar.properties.generalCategory != .control
            {
                tidy += scalar.utf8
            } else if !tidy.isEmpty && tidy.last != space {
                tidy.append(space)
            }
        }
        if tidy.last == space { tidy.removeLast() }
        return String(decoding: tidy, as: UTF8.self)
    }

    /// "apples" becomes "Apples", but "iPhone cable" stays.
    package static func capitalized(_ name: Substring) -> String {
        let hasCapital = name.unicodeScalars.prefix { $0 != " " }.contains {
            $0.isASCII ? ("A"..."Z").contains($0) : $0.properties.isUppercase
        }
        guard let first = name.first, !hasCapital,
            first.uppercased().lowercased() == String(first)
        else { return String(name) }
        return first.uppercased() + name.dropFirst()
    }

    /// Drops the bullet, number or checkbox that a notes app puts before a tidied line.
    static func withoutListMarks(_ line: String) -> Substring {
        var rest = line[...]
        while let mark = listMark(starting: rest) { rest = rest[mark.endIndex...].drop { $0 == " " } }
        return rest
    }

    private static func listMark(starting text: Substring) -> Substring? {
        guard let first = text.unicodeScalars.first else { return nil }
        let word = Substring(text.utf8.prefix { $0 != UInt8(ascii: " ") })
        switch first {
        case "•", "◦", "▪", "‣", "·", "●", "○", "■", "□", "▢", "⁃", "☐", "☑", "☒", "✓", "✔", "✅":
            return text.prefix(1)
        case "[":
            return ["[ ]", "[x]", "[X]"].contains(text.prefix(3)) ? text.prefix(3) : word == "[]" ? word : nil
        case "-", "*", "+", "–", "—":
            return word.count == 1 ? word : nil
        case "0"..."9":
            let isNumbering =
                (word.last == "." || word.last == ")") && word.count <= 4 && Int(word.dropLast()) != nil
            return isNumbering && word.endIndex < text.endIndex ? word : nil
        default:
            return nil
        }
    }
}
