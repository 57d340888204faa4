import Foundation

/// An ingredient that Mealie or Tandoor keeps in fields.
struct AppIngredient {
    var amount: AppValue
    var unit: AppValue
    let food: AppValue
    let note: String?

    private static let decimalUnits: Set = [
        "g", "kg", "mg", "l", "ml", "cl", "dl", "gram", "kilogram", "liter", "litre", "milliliter",
        "millilitre",
    ]

    /// False if a field holds something that `line` would leave out.
    var isKnown: Bool {
        func isPlain(_ value: AppValue) -> Bool {
            switch value {
            case .null, .number, .string: true
            case .flag, .list, .object: false
            }
        }
        return isPlain(amount)
            && [unit, food].allSatisfy { isPlain($0) || $0.has("name") && isPlain($0["name"]) }
    }

    /// "1 1/2 cups flour, sifted". Nil if it has no words.
    var line: String? {
        let isPlural = amount.number ?? 0 > 1
        let abbreviation = unit["use_abbreviation"].isTrue ? unit["abbreviation"].text : nil
        let unitName = abbreviation ?? (isPlural ? unit["plural_name"].text : nil) ?? unit.name
        let foodName = (isPlural ? food["plural_name"].text : nil) ?? food.name
        guard foodName != nil || unitName != nil || note != nil else { return nil }
        let head = [quantity, unitName?.precomposedStringWithCompatibilityMapping, foodName].compactMap(
            \.self
        ).joined(separator: " ")
        guard let note else { return head }
        return head.isEmpty ? note : head + (foodName == nil || note.hasPrefix("(") ? " " : ", ") + note
    }

    /// The apps store a third of a cup as 0.333, which would not scale back to whole cups.
    var quantity: String? {
        guard let number = amount.number else { return amount.text }
        guard number > 0 else { return nil }
        guard number < 1e9 else { return amount.text }
        let isDecimal =
            unit["fraction"] == .flag(false) || Self.decimalUnits.contains(unit.name?.lowercased() ?? "")
        let (whole, rest) = (Int(number), number - number.rounded(.down))
        for parts in isDecimal ? [] : [2, 3, 4, 8] {
            let count = Int((rest * Double(parts)).rounded())
            guard 0 < count, count < parts, abs(rest - Double(count) / Double(parts)) < 0.004 else {
                continue
            }
            return (whole > 0 ? "\(whole) " : "") + "\(count)/\(parts)"
        }
        return AppValue.number(number < 0.001 ? number : (number * 1000).rounded() / 1000).text
    }
}
