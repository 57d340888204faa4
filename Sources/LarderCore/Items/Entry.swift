/// One line of a shopping list or a recipe, understood: "2 cups flour, sifted" is 2 cups of flour, with
/// the preparation "sifted". A line that cannot be understood is all name.
package struct Entry: Equatable, Sendable {
    /// In the typed spelling. Empty if the line holds nothing.
    package private(set) var name: String
    package private(set) var amount: Amount?
    package private(set) var preparation: String?
    package private(set) var note: String?

    /// The name as a list shows it.
    package var title: String { TypedText.capitalized(name[...]) }

    /// The name of the thing to buy, which decides its item and category.
    package var itemName: String { Self.itemName(name, in: amount) ?? title }

    /// The preparation and the note together.
    package var remarks: String? { Self.list([preparation, note].compactMap { $0 }) }

    /// Tidies the line, and reads nothing into it.
    package init(asTyped line: String) {
        name = String(TypedText.withoutListMarks(TypedText.tidied(line)))
    }

    package init(_ line: String) {
        self.init(asTyped: line)
        let sentence = Sentence(name)
        let roles = sentence.roles
        guard roles.contains(.name), !sentence.isAllName, !sentence.countsSecondThing(among: roles) else {
            return
        }
        let (found, typed) = (sentence.found, sentence.tokens.typed)
        name = sentence.runs(of: .name, among: roles).joined(separator: " ")
        amount = found?.amount
        preparation = Self.list(
            [found?.part].compactMap { $0 }.map(typed) + sentence.runs(of: .preparation, among: roles))
        note = Self.list((found?.asides ?? []).map(typed) + sentence.runs(of: .note, among: roles))
        takeUnitFromName()
    }

    /// Nil unless the amount makes it another thing. Tomatoes in cans are not fresh ones, but cola in cans
    /// is cola.
    package static func itemName(_ name: String, in amount: Amount?) -> String? {
        guard let kept = amount?.measure.unit.flatMap({ [Unit.can: "Canned", .jar: "Jarred"][$0.standard] }),
            [.produce, .meat, .seafood, .frozen].contains(Item(named: name).category)
        else { return nil }
        return "\(kept) \(name)"
    }

    /// Makes "2 garlic cloves" the same as "2 cloves garlic".
    private mutating func takeUnitFromName() {
        guard let count = amount?.measure, count.unit == nil, amount?.packSize == nil else { return }
        let words = name.utf8.split(separator: UInt8(ascii: " ")).suffix(2).map { Substring($0).lowercased() }
        guard words.count == 2, let unit = Unit(spelling: words[1]),
            unit == .sprig || Self.partsOfPlants[words[0]]?.contains(unit) == true
        else { return }
        amount?.measure = Measure(count.quantity, unit)
        name.removeLast(words[1].count + 1)
    }

    private static let partsOfPlants: [String: [Unit]] = [
        "garlic": [.clove, .bulb, .head], "celery": [.stalk, .rib, .stick], "fennel": [.bulb],
        "lemongrass": [.stalk], "gelatine": [.leaf],
    ]

    private static func list(_ parts: [String]) -> String? {
        parts.isEmpty ? nil : parts.joined(separator: ", ")
    }
}
