/// Text as people type and paste it.
package enum TypedText {
    /// The lines of a pasted list that hold something, whatever their line endings.
    package static func lines(of text: String) -> [String] {
        text.split(whereSeparator: \.isNewline).map { tidied(String($0)) }
            .filter { !withoutListMarks($0).isEmpty }
    }

    /// One line with single spaces between words, and without control characters or byte-order marks.
    package static func tidied(_ text: String) -> String {
        if isTidyASCII(text) { return text }
        var tidy = String.UnicodeScalarView()
        for scalar in text.unicodeScalars where scalar != "\u{FEFF}" && scalar != "\u{200B}" {
            if !scalar.properties.isWhitespace && scalar.properties.generalCategory != .control {
                tidy.append(scalar)
            } else if !tidy.isEmpty && tidy.last != " " {
                tidy.append(" ")
            }
        }
        if tidy.last == " " { tidy.removeLast() }
        return String(tidy)
    }

    private static func isTidyASCII(_ text: String) -> Bool {
        let space = UInt8(ascii: " ")
        var previous = space
        for byte in text.utf8 {
            guard (space..<0x7F).contains(byte), byte != space || previous != space else { return false }
            previous = byte
        }
        return previous != space
    }

    /// "apples" becomes "Apples", but "iPhone cable" stays.
    package static func capitalized(_ name: Substring) -> String {
        guard let first = name.first, !name.prefix(while: { $0 != " " }).contains(where: \.isUppercase),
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
        if let first = text.first, "•◦▪‣·●○■□▢⁃☐☑☒✓✔✅".contains(first) { return text.prefix(1) }
        if ["[ ]", "[x]", "[X]"].contains(text.prefix(3)) { return text.prefix(3) }
        let word = text.prefix { $0 != " " }
        if ["-", "*", "+", "–", "—", "[]"].contains(word) { return word }
        let isNumbering =
            (2...4).contains(word.count) && (word.last == "." || word.last == ")")
            && word.dropLast().allSatisfy { $0.isASCII && $0.isNumber }
        return isNumbering && word.endIndex < text.endIndex ? word : nil
    }
}
