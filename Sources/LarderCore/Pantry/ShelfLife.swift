/// Where food is kept at home. The cupboard stands for anywhere at room temperature.
package enum StoragePlace: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
    case fridge, freezer, cupboard
}

/// Where an item is usually kept, and for how long. docs/shelf-life.md has the rules.
package struct ShelfLife: Codable, Hashable, Sendable {
    /// Where it belongs once opened, and for how many days it keeps there.
    package struct Opened: Codable, Hashable, Sendable {
        package let place: StoragePlace
        package let days: Int
    }

    package let place: StoragePlace
    /// Unopened, in each place that has a figure. Empty for what does not spoil.
    package let days: [StoragePlace: Int]
    package let opened: Opened?

    static let lasting = ShelfLife(place: .cupboard, days: [:], opened: nil)

    /// For a name that the household has under `category`.
    package static func of(name: String, category: Category) -> ShelfLife {
        ShelfLifeTable.standard.rule(for: name, category: category)?.life ?? .lasting
    }
}
