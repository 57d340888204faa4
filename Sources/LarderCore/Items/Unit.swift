/// What an amount is counted in. A sum of several units lists them in this order.
enum Unit: String, CaseIterable, Sendable {
    case kg, g, lb, oz, l, ml, gallon, quart, pint, cup, tbsp, tsp
    case dozen, bag, bottle, box, bunch, can, carton, clove, head, jar, loaf, pack, packet, roll, slice
    case tin, tub

    init?(spelling: some StringProtocol) {
        guard let unit = Self.bySpelling[spelling.lowercased()] else { return nil }
        self = unit
    }

    /// Whether the word can be the thing itself, as in "6 rolls".
    var isAlsoAThing: Bool { plural != rawValue }

    var plural: String {
        switch self {
        case .kg, .g, .lb, .oz, .l, .ml, .tbsp, .tsp, .dozen: rawValue
        case .box, .bunch: rawValue + "es"
        case .loaf: "loaves"
        case .gallon, .quart, .pint, .cup, .bag, .bottle, .can, .carton, .clove, .head, .jar, .pack, .packet,
            .roll, .slice, .tin, .tub:
            rawValue + "s"
        }
    }

    private static let bySpelling: [String: Unit] = {
        let longForms: [Unit: [String]] = [
            .kg: ["kg", "kilo", "kilogram"], .g: ["gr", "gram", "gramme"], .lb: ["lb", "pound"],
            .oz: ["ounce"],
            .l: ["ltr", "litre", "liter"], .ml: ["millilitre", "milliliter"], .gallon: ["gal"],
            .quart: ["qt"],
            .pint: ["pt"], .tbsp: ["tbsp", "tablespoon"], .tsp: ["tsp", "teaspoon"],
            .dozen: ["doz", "dozen"],
            .pack: ["pk", "pkg", "package"],
        ]
        var units: [String: Unit] = [:]
        for unit in allCases {
            let others = longForms[unit, default: []].flatMap { [$0, $0 + "s"] }
            for spelling in [unit.rawValue, unit.plural] + others { units[spelling] = unit }
        }
        return units
    }()
}
