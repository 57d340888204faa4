/// What an amount is counted in. A sum of several units lists them in this order.
enum Unit: String, CaseIterable, Codable, Sendable {
    case kg, g, mg, lb, oz, l, dl, cl, ml, gallon, quart, pint, cup
    case fluidOunce = "fl oz"
    case tbsp, tsp, cm, mm, inch
    case bag, bar, basket, block, bottle, box, can, carton, `case`, container, crate, envelope, jar, jug, loaf
    case pack, package, packet, pot, pouch, punnet, roll, sachet, tin, tray, tub, tube
    case ball, branch, bulb, bundle, chunk, clove, cube, dessertspoon, drop, ear, glass, head, jigger, leaf
    case link, pair, piece, pod, rasher, recipe, rib, scoop, sheet, shot, slice, spear, square, stalk, stem,
        stick
    case strip, wedge
    case bunch, dash, dollop, glug, handful, knob, pinch, splash, sprig

    enum Kind {
        /// A weight or a volume.
        case measure
        case length
        /// What things are sold in. It can have a size, as in "400 g tin".
        case container
        /// A part of something, whose word also begins names: "rib eye", "strip steak".
        case portion
        /// A rough amount, whose word means nothing else: "pinch salt" is one pinch.
        case rough
    }

    /// Units that convert into each other by whole numbers.
    enum Scale {
        case metricWeight, poundWeight, metricVolume, cupVolume

        var isMetric: Bool { self == .metricWeight || self == .metricVolume }
    }

    /// From a word in lower case.
    init?(spelling: String) {
        guard let unit = Self.bySpelling[spelling] else { return nil }
        self = unit
    }

    var kind: Kind {
        switch self {
        case .cm, .mm, .inch: .length
        case .bag, .bar, .basket, .block, .bottle, .box, .can, .carton, .case, .container, .crate, .envelope,
            .jar, .jug, .loaf, .pack, .package, .packet, .pot, .pouch, .punnet, .roll, .sachet, .tin, .tray,
            .tub, .tube:
            .container
        case .bunch, .dash, .dollop, .glug, .handful, .knob, .pinch, .splash, .sprig: .rough
        default: size == nil ? .portion : .measure
        }
    }

    /// Whether it counts things, as "can" and "slice" do, rather than measuring them.
    var counts: Bool { kind != .measure && kind != .length }

    /// Its scale, and how many of that scale's smallest unit it holds. Cups and spoons are those of the US.
    var size: (scale: Scale, steps: Int)? {
        switch self {
        case .kg: (.metricWeight, 1_000_000)
        case .g: (.metricWeight, 1000)
        case .mg: (.metricWeight, 1)
        case .lb: (.poundWeight, 16)
        case .oz: (.poundWeight, 1)
        case .l: (.metricVolume, 1000)
        case .dl: (.metricVolume, 100)
        case .cl: (.metricVolume, 10)
        case .ml: (.metricVolume, 1)
        case .gallon: (.cupVolume, 768)
        case .quart: (.cupVolume, 192)
        case .pint: (.cupVolume, 96)
        case .cup: (.cupVolume, 48)
        case .fluidOunce: (.cupVolume, 6)
        case .tbsp: (.cupVolume, 3)
        case .tsp: (.cupVolume, 1)
        default: nil
        }
    }

    /// In grams or millilitres. Nil for pints, quarts and gallons, which are a fifth larger in the UK.
    var metricSize: Double? {
        guard let (scale, steps) = size, ![.pint, .quart, .gallon].contains(self) else { return nil }
        let step =
            switch scale {
            case .metricWeight: 0.001
            case .poundWeight: 28.349523125
            case .metricVolume: 1.0
            case .cupVolume: 4.92892159375
            }
        return step * Double(steps)
    }

    /// The one word that stands for those that mean the same.
    var standard: Unit {
        switch self {
        case .tin: .can
        case .packet, .package: .pack
        default: self
        }
    }

    var plural: String {
        switch self {
        case .kg, .g, .mg, .lb, .oz, .l, .dl, .cl, .ml, .fluidOunce, .tbsp, .tsp, .cm, .mm, .inch: rawValue
        case .box, .branch, .bunch, .dash, .glass, .pinch, .pouch, .splash: rawValue + "es"
        case .loaf: "loaves"
        case .leaf: "leaves"
        default: rawValue + "s"
        }
    }

    private static let bySpelling: [String: Unit] = {
        let otherSpellings: [Unit: [String]] = [
            .kg: ["kg", "kilo", "kilogram", "kilogramme", "кг"],
            .g: ["gm", "gr", "gram", "gramm", "gramme", "г"],
            .mg: ["milligram"], .lb: ["lb", "pound"], .oz: ["oz", "ounce"],
            .l: ["lt", "ltr", "litre", "liter", "л"], .dl: ["decilitre", "deciliter"],
            .cl: ["centilitre", "centiliter"], .ml: ["ml", "millilitre", "milliliter", "мл"],
            .gallon: ["gal"],
            .quart: ["qt"], .pint: ["pt"], .fluidOunce: ["floz"],
            .tbsp: ["tb", "tbl", "tblsp", "tbsp", "tablespoon"],
            .tsp: ["tsp", "teaspoon"], .cm: ["centimetre", "centimeter"], .mm: ["millimetre", "millimeter"],
            .inch: ["inches"], .pack: ["pk"], .package: ["pkg"], .packet: ["pkt"], .piece: ["pc"],
            .bottle: ["btl"],
        ]
        var units: [String: Unit] = [:]
        for unit in allCases {
            let others = otherSpellings[unit, default: []].flatMap { [$0, $0 + "s"] }
            for spelling in [unit.rawValue, unit.plural] + others { units[spelling] = unit }
        }
        return units
    }()
}
