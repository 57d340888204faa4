import LarderCore

/// A block of MealMaster's ingredient lines, in one column or two.
struct MealMasterColumns {
    private var left: [Cell] = []
    private var right: [Cell] = []

    private static let secondColumn = 41

    /// Down the left column, then down the right.
    var ingredients: [String] {
        var lines: [String] = []
        for cell in left + right {
            if cell.amount.isEmpty, cell.text.hasPrefix("-"), !lines.isEmpty {
                lines[lines.count - 1] += " " + cell.text.drop { $0 == "-" }
            } else {
                lines.append(cell.amount + " " + cell.text.drop { $0 == "-" })
            }
        }
        // A semicolon is how the format sets off the preparation.
        return lines.map { TypedText.tidied($0.replacing(";", with: ",")) }.filter { !$0.isEmpty }
    }

    /// False if the line does not fit the columns.
    mutating func read(_ line: String) -> Bool {
        var characters: [Character] = []
        for character in line {
            let width = character == "\t" ? 8 - characters.count % 8 : 1
            characters += repeatElement(character.isWhitespace ? " " : character, count: width)
        }
        let split = Self.secondColumn
        if characters.count > split + 11, characters[split - 1] == " ",
            let second = Cell(characters[split...]),
            let first = Cell(characters[..<split])
        {
            left.append(first)
            right.append(second)
        } else if let only = Cell(characters[...]) {
            left.append(only)
        } else {
            return false
        }
        return true
    }

    /// The amount in columns 1 to 7, the unit's code in 9 and 10, and the text from 12.
    private struct Cell {
        let amount: String
        let text: String

        init?(_ slice: ArraySlice<Character>) {
            let characters = Array(slice) + repeatElement(" ", count: max(11 - slice.count, 0))
            let quantity = TypedText.tidied(String(characters[..<7]))
            let code = TypedText.tidied(String(characters[8..<10]))
            guard characters[7] == " ", characters[10] == " ",
                quantity.allSatisfy({ $0.isNumber || " /.,-".contains($0) }),
                !quantity.hasSuffix("."),
                let unit = Self.units[code] ?? Self.units[code.lowercased()]
                    ?? (quantity.isEmpty ? nil : code)
            else { return nil }
            let isMany = quantity.contains(" ") || quantity.contains("-") || (Double(quantity) ?? 0) > 1
            amount = TypedText.tidied("\(quantity) \(isMany ? Self.plurals[unit] ?? unit : unit)")
            text = TypedText.tidied(String(characters[11...]))
        }

        private static let units = [
            "": "", "x": "", "ea": "", "t": "tsp", "ts": "tsp", "T": "tbsp", "tb": "tbsp", "c": "cup",
            "fl": "fl oz", "pt": "pint", "qt": "quart", "ga": "gallon", "oz": "oz", "lb": "lb", "ml": "ml",
            "cb": "ml", "cl": "cl", "dl": "dl", "l": "l", "mg": "mg", "cg": "cg", "dg": "dg", "g": "g",
            "kg": "kg",
            "pn": "pinch", "ds": "dash", "dr": "drop", "cn": "can", "pk": "package", "ct": "carton",
            "bn": "bunch", "sl": "slice", "sm": "small", "md": "medium", "lg": "large",
        ]
        private static let plurals = [
            "cup": "cups", "pint": "pints", "quart": "quarts", "gallon": "gallons", "pinch": "pinches",
            "dash": "dashes", "drop": "drops", "can": "cans", "package": "packages", "carton": "cartons",
            "bunch": "bunches", "slice": "slices",
        ]
    }
}
