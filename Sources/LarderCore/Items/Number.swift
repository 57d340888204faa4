/// A number as someone wrote it.
struct Number: Hashable, Sendable, CustomStringConvertible {
    enum Notation: Sendable { case fraction, decimal }

    let value: Fraction
    let notation: Notation

    var description: String {
        switch notation {
        case .fraction: value.mixedText
        case .decimal: value.decimalText ?? value.mixedText
        }
    }

    func adding(_ other: Number) -> Number? {
        value.adding(other.value).map {
            Number(value: $0, notation: notation == .decimal ? .decimal : other.notation)
        }
    }

    /// Takes "2", "1.5", "1,75", "1,000", "2/3", "1 1/2", "¾" or "1 ¾" off the front of `text`.
    static func take(from text: inout Substring) -> Number? {
        var rest = text
        guard let number = takeFraction(from: &rest) ?? takeMixed(from: &rest) ?? takeDecimal(from: &rest)
        else { return nil }
        text = rest
        return number
    }

    private static func takeFraction(from text: inout Substring) -> Number? {
        var rest = text
        let value: Fraction?
        if let glyph = rest.first, let (numerator, denominator) = glyphs[glyph] {
            rest.removeFirst()
            value = Fraction(numerator, over: denominator)
        } else {
            guard let numerator = Int(takeDigits(from: &rest)), let slash = rest.popFirst(),
                slash == "/" || slash == "⁄", let denominator = Int(takeDigits(from: &rest))
            else { return nil }
            value = Fraction(numerator, over: denominator)
        }
        guard let value else { return nil }
        text = rest
        return Number(value: value, notation: .fraction)
    }

    private static func takeMixed(from text: inout Substring) -> Number? {
        var rest = text
        guard let whole = Int(takeDigits(from: &rest)).flatMap({ Fraction($0) }) else { return nil }
        rest = rest.drop { $0 == " " }
        guard let part = takeFraction(from: &rest), !part.value.exceedsOne, let sum = whole.adding(part.value)
        else { return nil }
        text = rest
        return Number(value: sum, notation: .fraction)
    }

    private static func takeDecimal(from text: inout Substring) -> Number? {
        let whole = takeDigits(from: &text)
        // "00 flour" is a name.
        guard whole.count < 2 || whole.first != "0" else { return nil }
        var rest = text
        guard let mark = rest.popFirst(), mark == "." || mark == ",",
            case let decimals = takeDigits(from: &rest),
            (1...6).contains(decimals.count)
        else { return Int(whole).flatMap { Fraction($0) }.map { Number(value: $0, notation: .fraction) } }
        text = rest
        let groupsThousands = mark == "," && decimals.count == 3 && !whole.isEmpty && whole != "0"
        let scale = groupsThousands ? 1 : decimals.reduce(1) { scale, _ in scale * 10 }
        return Int(whole + decimals).flatMap { Fraction($0, over: scale) }
            .map { Number(value: $0, notation: .decimal) }
    }

    private static func takeDigits(from text: inout Substring) -> Substring {
        let digits = text.prefix { $0.isASCII && $0.isNumber }
        text = text[digits.endIndex...]
        return digits
    }

    private static let glyphs: [Character: (Int, Int)] = [
        "½": (1, 2), "⅓": (1, 3), "⅔": (2, 3), "¼": (1, 4), "¾": (3, 4),
        "⅛": (1, 8), "⅜": (3, 8), "⅝": (5, 8), "⅞": (7, 8),
    ]
}
