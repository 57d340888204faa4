/// One line of a shopping list, understood: "2 lb apples" is 2 lb of Apples. A line that does not
/// start with a plain amount is all name.
package struct Entry: Equatable, Sendable {
    /// In the typed spelling. Empty if the line holds nothing.
    package let name: String
    package let amount: Amount?
    package private(set) var preparation: String?
    package private(set) var note: String?

    /// The name as a list shows it.
    package var title: String { TypedText.capitalized(name[...]) }
    /// The name of the thing to buy, which decides its item and category.
    package var itemName: String { title }
    /// The preparation and the note together.
    package var remarks: String? { preparation ?? note }

    package init(asTyped line: String) {
        name = String(TypedText.withoutListMarks(TypedText.tidied(line)))
        amount = nil
    }

    package init(_ line: String) {
        let text = TypedText.withoutListMarks(TypedText.tidied(line))
        let (amount, name) = Self.split(text) ?? (nil, text)
        self.amount = amount
        self.name = String(name)
    }

    private static func split(_ text: Substring) -> (Amount?, Substring)? {
        var name = text
        guard let amount = Amount.take(from: &name) else { return nil }
        // "7 up" and "5 spice powder" only look like amounts.
        if Lexicon.standard.contains(key: Folding.key(String(text))) { return nil }
        if name.isEmpty {
            guard amount.unit?.isAlsoAThing == true, let thing = text.split(separator: " ").last,
                Unit(spelling: thing) != nil
            else { return nil }
            return (Amount(number: amount.number, unit: nil), thing)
        }
        if name.lowercased().hasPrefix("of ") { name = name.dropFirst(3) }
        // In "2 % milk" and "4 - 6 shallots" the number belongs with what follows it.
        guard let first = name.first, first.isLetter || !first.isASCII && !first.isPunctuation else {
            return nil
        }
        let nextWord = name.prefix { $0 != " " }.lowercased()
        return describingWords.contains(nextWord) ? nil : (amount, name)
    }

    /// After one of these a number describes the thing, as in "9 volt battery", and does not count it.
    private static let describingWords: Set = [
        "percent", "volt", "watt", "amp", "inch", "in", "ply", "grain", "day",
    ]
}
