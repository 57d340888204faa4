/// All that a recipe takes of one item, as `Web/screens/kitchen/wants.js` has it.
package struct Want: Sendable {
    /// Each in all the ways that the recipe says it, as in "1 cup (190 g)".
    package var parts: [[StockQuantity]] = []

    private static let kindsOfWater: Set<Substring> = [
        "very", "ice", "iced", "cold", "cool", "lukewarm", "tepid", "warm", "hot", "boiling", "boiled", "tap",
        "filtered", "fresh", "pasta", "cooking",
    ]

    package init() {}

    /// What comes from the tap, unlike coconut water or rose water.
    package static func isWater(_ name: String) -> Bool {
        var rest = name.lowercased()[...]
        while let end = rest.firstIndex(where: { $0 == " " || $0 == "-" }),
            kindsOfWater.contains(rest[..<end])
        {
            rest = rest[end...].dropFirst()
        }
        return rest == "water" || ["water,", "water (", "water for "].contains { rest.hasPrefix($0) }
    }

    /// Its sums, in whichever of the recipe's own units can be compared with what is there.
    package func quantities(beside there: [StockQuantity]) -> [StockQuantity] {
        StockQuantity.sums(
            of: parts.compactMap { ways in
                ways.first { way in there.contains { way.count(in: $0) != nil } } ?? ways.first
            })
    }
}

extension Portion {
    /// As a `Want` holds them.
    package func wantedParts(scaledBy factor: Fraction) -> [[StockQuantity]] {
        var parts: [[StockQuantity]] = []
        for measure in measures {
            guard let most = measure.most else { continue }
            let count = Count(most).times(factor)
            guard count > .zero else { continue }
            let quantity = StockQuantity(count, measure.unit, pack: measure.pack.flatMap(Self.packSize))
            if measure.echo == true, !parts.isEmpty {
                parts[parts.count - 1].append(quantity)
            } else {
                parts.append([quantity])
            }
        }
        return parts
    }

    /// A range or a length is no size to count by.
    private static func packSize(_ text: String) -> StockQuantity.Pack? {
        guard let measure = Amount(text)?.measure, let unit = measure.unit, unit.size != nil,
            let bounds = measure.quantity.bounds, bounds.low.value == bounds.high.value
        else { return nil }
        return StockQuantity.Pack(count: bounds.high.value, unit: unit)
    }
}
