/// How closely two shelves are related, loosest first.
enum Kinship: Int, Comparable {
    case unrelated, category, aisle, shelf

    init(_ one: Shelf?, _ other: Shelf?) {
        guard let one, let other, one.category == other.category else {
            self = .unrelated
            return
        }
        self = one.aisle != other.aisle ? .category : one.name != other.name ? .aisle : .shelf
    }

    static func < (left: Kinship, right: Kinship) -> Bool { left.rawValue < right.rawValue }
}
