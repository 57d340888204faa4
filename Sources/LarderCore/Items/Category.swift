/// The part of a store in which a shopper looks for something.
package enum Category: String, CaseIterable, Codable, Sendable {
    case produce, bakery, meat, seafood, deli, dairy, frozen, pantry, spices, baking, breakfast
    case snacks, drinks, alcohol, household, personal, baby, pets, other
}

/// A bay of things that stand side by side in nearly every store.
package struct Shelf: Hashable, Codable, Sendable {
    package let category: Category
    /// The stretch of its category that stores keep together, such as "canned goods".
    let aisle: String
    let name: String
}
