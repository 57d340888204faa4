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

    /// From fields that are apart already. Without an amount, it is a line that has no bars.
    package init(name: String, amount: String?) {
        fields = [name, amount].compactMap { $0?[...].trimmed }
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
    private var entry: Entry? {
        let hasNumberFirst = amount.isEmpty && name.first?.isNumber == true
        guard fields.count == 1 || hasNumberFirst, name.utf8.count <= Self.mostParsedBytes else { return nil }
        return Entry(name)
    }

    /// What it asks for, however the line is written. The name is empty if it has none.
    package var understood: (name: String, amount: String?, preparation: String?) {
        let (entry, fields) = (entry, sorted)
        let amount = entry?.amount?.description ?? String(fields.amount ?? "")
        let remarks = [entry?.remarks ?? "", preparation].filter { !$0.isEmpty }
        return (
            entry?.title ?? String(fields.name), amount.isEmpty ? nil : amount,
            remarks.isEmpty ? nil : remarks.joined(separator: ", ")
        )
    }

    func scaling(by factor: Fraction) -> [Respelling] {
        if let entry, let first = fields.first {
            guard entry.amount != nil else { return [] }
            return [Respelling(first, as: Self.scaled(Entry(asTyped: name).name, by: factor))]
        }
        guard case (let name, let amount?) = sorted else { return [] }
        let portion = Portion(String(amount))
        return [Respelling(amount, as: portion.text(scaledBy: factor))]
            + portion.agreement(of: name, scaledBy: factor)
    }

    /// Scales only where the item parser found the amount, so that "5 spice powder, 1 tsp" keeps its 5.
    private static func scaled(_ line: String, by factor: Fraction) -> String {
        let sentence = Sentence(line)
        guard let found = sentence.found else { return line }
        let spans = found.amount.packSize == nil ? found.spans : Array(found.spans.prefix(1))
        func part(_ span: Range<Int>) -> Substring? {
            sentence.tokens[span].first.map {
                Substring(
                    line.utf8.dropFirst($0.bytes.lowerBound).prefix(sentence.tokens.typed(span).utf8.count))
            }
        }
        var changes = spans.compactMap(part).map {
            Respelling($0, as: Portion(String($0)).text(scaledBy: factor))
        }
        if let noun = sentence.roles.lastIndex(of: .name).flatMap({ part(sentence.words[$0].tokens) }) {
            changes += Portion(found.amount.description).agreement(of: noun, scaledBy: factor)
        }
        return TextLine(content: line[...], ending: "").text(making: changes)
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
