/// `Flour | 2 cups | Sifted`, or without the bars, `2 cups flour, sifted`.
package struct Ingredient: Sendable {
    /// Slices of the line, and at least one.
    private let fields: [Substring]

    /// The longest text that the item parser is given, as on the list.
    private static let mostParsedBytes = 1000

    init(_ text: Substring) {
        fields = text.utf8.split(separator: UInt8(ascii: "|"), omittingEmptySubsequences: false).map {
            Substring($0).trimmed
        }
    }

    package var name: String { String(fields.first ?? "") }
    package var amount: String { String(fields.dropFirst().first ?? "") }
    package var preparation: String { fields.dropFirst(2).filter { !$0.isEmpty }.joined(separator: ", ") }

    /// The name and the amount, also where they were typed the other way round, as in `200 g | Flour`.
    var sorted: (name: Substring, amount: Substring?) {
        let (first, second) = (fields.first ?? "", fields.dropFirst().first)
        guard let second, second.first?.isLetter == true, first.first?.isNumber == true,
            first.utf8.count <= Self.mostParsedBytes,
            Amount(String(first))?.measure.unit != nil || Int(first) != nil,
            Portion(String(second)).measures.isEmpty
        else { return (first, second) }
        return (second, first)
    }

    /// "2 cups Flour, Sifted", or "Tea, Black, 1 Tbsp" where the amount does not start with its quantity.
    package var phrase: String {
        let (name, amount) = (String(sorted.name), String(sorted.amount ?? ""))
        let leads = Portion(amount).startsWithQuantity
        let parts = leads ? ["\(amount) \(name)", preparation] : [name, amount, preparation]
        return parts.filter { !$0.isEmpty }.joined(separator: ", ")
    }

    /// What the item parser makes of a line without bars, or of one whose amount was typed before its name.
    var entry: Entry? {
        let hasNumberFirst = amount.isEmpty && name.first?.isNumber == true
        guard fields.count == 1 || hasNumberFirst, name.utf8.count <= Self.mostParsedBytes else { return nil }
        return Entry(name)
    }

    /// The part of the line to replace, and with what. Nil if nothing changes.
    func scaling(by factor: Fraction) -> (Range<String.Index>, String)? {
        guard factor != .one, let first = fields.first else { return nil }
        if let entry {
            guard entry.amount != nil else { return nil }
            return (first.startIndex..<first.endIndex, Self.scaled(Entry(asTyped: name).name, by: factor))
        }
        return sorted.amount.map { ($0.startIndex..<$0.endIndex, Portion(String($0)).text(scaledBy: factor)) }
    }

    /// Scales only where the item parser found the amount, so that "5 spice powder, 1 tsp" keeps its 5.
    private static func scaled(_ line: String, by factor: Fraction) -> String {
        let sentence = Sentence(line)
        guard let found = sentence.found else { return line }
        let spans = found.amount.packSize == nil ? found.spans : Array(found.spans.prefix(1))
        var bytes = Array(line.utf8)
        for span in spans.sorted(by: { $0.lowerBound > $1.lowerBound }) {
            guard let start = sentence.tokens[span].first?.bytes.lowerBound else { continue }
            let typed = sentence.tokens.typed(span)
            bytes.replaceSubrange(
                start..<start + typed.utf8.count, with: Portion(typed).text(scaledBy: factor).utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}

extension Recipe {
    /// What goes on the list for an amount as a recipe writes it: "Black, 1 Tbsp" doubled is "2 tbsp", which
    /// adds up with other needs. Nil if it has no quantity.
    package static func listAmount(_ written: String, scaledBy factor: Fraction) -> String? {
        Portion(written).listAmount(scaledBy: factor)
    }

    /// The words that `listAmount` leaves out, such as "Black", for the need's note.
    package static func listNote(_ written: String) -> String? {
        Portion(written).remark
    }
}
