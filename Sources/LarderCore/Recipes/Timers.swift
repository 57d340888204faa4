extension RecipeReading.Timer {
    private static let mostNameTokens = 30

    static func all(in step: String, line: Int) -> [Self] {
        guard mayHoldDuration(step) else { return [] }
        let (tokens, bytes) = (Tokens(prose: step), Array(step.utf8))
        var timers: [Self] = []
        var index = 0
        while index < tokens.count {
            var reader = AmountReader(tokens, at: index)
            guard tokens.beginsWord(at: index), let duration = reader.duration() else {
                index += 1
                continue
            }
            let name = reader.attempt(bracketedName)
            let span = tokens[index].bytes.lowerBound..<tokens[reader.position - 1].bytes.upperBound
            timers.append(
                Self(
                    line: line, text: String(decoding: bytes[span], as: UTF8.self),
                    seconds: duration.lowerBound, mostSeconds: duration.count > 1 ? duration.upperBound : nil,
                    name: name))
            index = reader.position
        }
        return timers
    }

    /// "[Bake]", but not the "[this](…)" of a link.
    private static func bracketedName(_ reader: inout AmountReader) -> String? {
        let tokens = reader.tokens
        if ["min", "mins", "hr", "hrs", "sec", "secs"].contains(tokens.text(at: reader.position - 1)) {
            reader.take(".")
        }
        guard reader.take("["),
            let end = tokens[reader.position...].prefix(mostNameTokens).firstIndex(where: { $0.text == "]" }),
            end > reader.position, tokens.text(at: end + 1) != "(" || !tokens[end + 1].isAttached
        else { return nil }
        let name = tokens.typed(reader.position..<end)
        reader = AmountReader(tokens, at: end + 1)
        return name
    }

    /// Spares most steps the cutting into tokens: it looks for "min", "sec", "hou", "hr", or an "h" alone.
    private static func mayHoldDuration(_ step: String) -> Bool {
        var (first, second): (UInt8, UInt8) = (0, 0)
        for byte in step.utf8 {
            let lower = byte | 0x20
            let third = (0x61...0x7A).contains(lower) ? lower : 0
            switch (Unicode.Scalar(first), Unicode.Scalar(second), Unicode.Scalar(third)) {
            case ("\0", "h", "\0"), ("\0", "h", "r"), ("h", "o", "u"), ("m", "i", "n"), ("s", "e", "c"):
                return true
            default: (first, second) = (second, third)
            }
        }
        return first == 0 && second == UInt8(ascii: "h")
    }
}

extension Tokens {
    /// From text that is not tidied. Each token's `bytes` are those of that text.
    init(prose: String) {
        var plain = String.UnicodeScalarView()
        for scalar in prose.unicodeScalars {
            if scalar.isBlank || scalar == "…" || scalar == "“" || scalar == "≈" {
                plain.append(contentsOf: repeatElement(" ", count: UTF8.width(scalar)))
            } else {
                plain.append(scalar)
            }
        }
        self.init(String(plain))
    }

    /// False inside a word, a number or an address, as for the 10 of "a.org/10-minute-rice".
    func beginsWord(at index: Int) -> Bool {
        !self[index].isAttached
            || ["(", "[", "~", "*", "_", "\"", ",", ";", "+"].contains(text(at: index - 1))
            || typed(index - 1..<index) == "—"
            || text(at: index - 1) == ":" && index > 1 && self[index - 2].kind == .letters
    }
}
