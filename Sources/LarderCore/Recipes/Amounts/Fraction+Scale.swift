extension Fraction: Codable {
    private static let mostScale = 1000

    /// "2" or "6/7".
    package var scaleText: String { denominator == 1 ? "\(numerator)" : "\(numerator)/\(denominator)" }

    /// "2", "0.5", "6/7" or "1 1/2". Nil unless it is a factor from 1/1000 to 1000.
    package init?(scale text: String) {
        guard text.utf8.count <= 40, let factor = Fraction(terms: text) ?? Self.number(text),
            factor.numerator <= factor.denominator * Self.mostScale,
            factor.denominator <= factor.numerator * Self.mostScale
        else { return nil }
        self = factor
    }

    init?(terms text: String) {
        let terms = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
        guard terms.count <= 2, let top = terms.first else { return nil }
        self.init(top, over: terms.count == 2 ? terms[1] : 1)
    }

    private static func number(_ text: String) -> Fraction? {
        var reader = AmountReader(Tokens(TypedText.tidied(text)))
        guard reader.tokens.allSatisfy({ $0.kind != .letters }), case .exact(let number)? = reader.quantity(),
            reader.isAtEnd
        else { return nil }
        return number.value
    }

    package init(from decoder: any Decoder) throws {
        guard let value = Fraction(terms: try String(from: decoder)) else {
            throw DecodingError.dataCorrupted(
                .init(
                    codingPath: decoder.codingPath, debugDescription: "it must be a number such as 2 or 6/7"))
        }
        self = value
    }

    package func encode(to encoder: any Encoder) throws {
        try scaleText.encode(to: encoder)
    }
}
