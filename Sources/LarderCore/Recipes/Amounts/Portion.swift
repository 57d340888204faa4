/// An ingredient's amount, which is free text, cut into the quantities that scale and the words that stay.
package struct Portion: Codable, Equatable, Sendable {
    /// As written.
    package let text: String
    let parts: [Part]

    enum Part: Codable, Equatable, Sendable {
        case words(String)
        case measure(KitchenMeasure)

        init(from decoder: any Decoder) throws {
            let words = try? String(from: decoder)
            self = try words.map(Part.words) ?? .measure(KitchenMeasure(from: decoder))
        }

        func encode(to encoder: any Encoder) throws {
            switch self {
            case .words(let words): try words.encode(to: encoder)
            case .measure(let measure): try measure.encode(to: encoder)
            }
        }
    }

    /// Anything longer is prose.
    private static let mostBytes = 300

    package init(_ text: String) {
        self.text = text
        parts = text.utf8.count > Self.mostBytes ? [] : PortionReader.parts(of: TypedText.tidied(text))
    }

    var measures: [KitchenMeasure] {
        parts.compactMap { if case .measure(let measure) = $0 { measure } else { nil } }
    }

    var startsWithQuantity: Bool { if case .measure? = parts.first { true } else { false } }

    /// One of what it counts, if that is something like cans.
    var containers: Amount? {
        measures.first?.unit.flatMap { $0.kind == .container ? Amount(measure: Measure(.one, $0)) : nil }
    }

    /// As a cook would write it, and as written at a factor of 1.
    package func text(scaledBy factor: Fraction) -> String {
        guard factor != .one, !measures.isEmpty else { return text }
        return parts.map { part in
            switch part {
            case .words(let words): words
            case .measure(let measure): measure.text(scaledBy: factor)
            }
        }.joined()
    }

    /// Puts the last word of `name` in the number that this count gives it.
    func agreement(of name: Substring, scaledBy factor: Fraction) -> [Respelling] {
        guard factor != .one, let isSingular = measures.first?.isSingular(scaledBy: factor),
            let word = name.split(separator: " ").last,
            let form = CountedNoun.form(of: word, isSingular: isSingular)
        else { return [] }
        return [Respelling(word, as: form)]
    }

    /// Its quantities alone, in a form that `Amount` reads.
    func listAmount(scaledBy factor: Fraction) -> String? {
        Amount.total(of: measures.filter { $0.echo != true }.map { $0.listText(scaledBy: factor) })
    }

    /// Its words alone, up to a second quantity or a pack's size: the "white" of "1/2 cup white".
    var remark: String? {
        guard let first = measures.first, let place = parts.firstIndex(of: .measure(first)) else {
            return text.isEmpty ? nil : text
        }
        let hasPlainEnd = first.pack == nil && measures.count == 1
        let words = parts.prefix(hasPlainEnd ? parts.count : place).map { part in
            switch part {
            case .words(let words): Self.withoutEdges(words)
            case .measure(let measure): measure.between ?? ""
            }
        }
        .filter { !["", "of", "x"].contains($0) }
        return words.isEmpty ? nil : words.joined(separator: ", ")
    }

    private static func withoutEdges(_ words: String) -> String {
        var words = words.drop { " ,;(".contains($0) }
        while let last = words.last, " ,;(".contains(last) || last == ")" && !words.contains("(") {
            words.removeLast()
        }
        return String(words)
    }
}
