import Foundation

/// These work on bytes and scalars, since every line of a page comes through them.
extension String {
    /// With single spaces, and without invisible characters, check boxes and bullets.
    var squeezed: String {
        var result = String.UnicodeScalarView()
        var needsSpace = false
        for scalar in unicodeScalars {
            switch scalar {
            case "\u{AD}", "\u{200B}", "\u{2060}", "\u{FEFF}", "▢", "☐", "□", "\u{E000}"..."\u{F8FF}":
                continue
            case "•" where result.isEmpty, "·" where result.isEmpty, "●" where result.isEmpty: continue
            case ..."\u{20}", "\u{7F}"..."\u{A0}", "\u{2000}"..."\u{200A}", "\u{2028}", "\u{2029}",
                "\u{202F}",
                "\u{3000}":
                needsSpace = !result.isEmpty
            default:
                if needsSpace { result.append(" ") }
                needsSpace = false
                result.append(scalar)
            }
        }
        return String(result)
    }

    /// Its runs of letters and of digits, in lower case.
    var terms: [String] {
        var terms: [String] = []
        var (term, wasNumber) = ("", false)
        for scalar in lowercased().unicodeScalars {
            let isNumber = scalar.isNumeral
            let isLetter = scalar.isASCII ? ("a"..."z").contains(scalar) : scalar.properties.isAlphabetic
            if !term.isEmpty, !(isLetter || isNumber) || isNumber != wasNumber {
                terms.append(term)
                term = ""
            }
            if isLetter || isNumber { term.unicodeScalars.append(scalar) }
            wasNumber = isNumber
        }
        return term.isEmpty ? terms : terms + [term]
    }

    var hasNumeral: Bool { unicodeScalars.contains(where: \.isNumeral) }
    var startsWithNumeral: Bool { unicodeScalars.first?.isNumeral == true }
    var endsSentence: Bool { unicodeScalars.last.map(".!。".unicodeScalars.contains) == true }
    var nonEmpty: String? { isEmpty ? nil : self }

    func holds(_ part: String) -> Bool {
        var text = self
        return text.withUTF8 { $0.offset(of: part) != nil }
    }
}

extension Unicode.Scalar {
    var isNumeral: Bool {
        switch self {
        case "0"..."9", "¼"..."¾", "⅐"..."⅞", "０"..."９": true
        default: false
        }
    }
}

extension UnsafeBufferPointer<UInt8> {
    func offset(of part: String) -> Int? {
        guard let base = baseAddress, let first = part.utf8.first else { return nil }
        var position = 0
        while position < count, let found = memchr(base + position, Int32(first), count - position) {
            position = UnsafeRawPointer(found) - UnsafeRawPointer(base)
            if self[position...].starts(with: part.utf8) { return position }
            position += 1
        }
        return nil
    }
}

extension ArraySlice<UInt8> {
    func holds(_ part: String) -> Bool { withUnsafeBufferPointer { $0.offset(of: part) != nil } }
}
