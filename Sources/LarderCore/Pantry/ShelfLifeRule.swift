/// The figures on one line of `shelf-lives.txt`, such as `fridge c21 f28-42 ~z240 #248`.
struct ShelfLifeRule: Hashable, Sendable {
    private static let places: [UInt8: StoragePlace] = [
        UInt8(ascii: "c"): .cupboard, UInt8(ascii: "f"): .fridge, UInt8(ascii: "z"): .freezer,
    ]

    let life: ShelfLife
    /// Whether the figure for the usual place is a model's estimate, and not the USDA's.
    let isEstimated: Bool

    /// A range counts as its middle, or as its lower end for food that calls for being `cautious`.
    init?(_ text: String, cautious: Bool) {
        let fields = text.utf8.split(separator: UInt8(ascii: " "))
        guard let usual = fields.first.flatMap({ StoragePlace(rawValue: String(Substring($0))) }) else {
            return nil
        }
        var days: [StoragePlace: Int] = [:]
        var opened: ShelfLife.Opened?
        var isEstimated = false
        for var field in fields.dropFirst() where field.first != UInt8(ascii: "#") {
            let (isMarked, isOpened) = (field.skip("~"), field.skip("o"))
            let place = field.popFirst().flatMap { Self.places[$0] }
            let range = field.split(separator: UInt8(ascii: "-")).map { Int(Substring($0)) }
            guard let place, let least = range.first ?? nil, let most = range.last ?? nil else { return nil }
            let figure = cautious ? least : (least + most) / 2
            if isOpened {
                opened = ShelfLife.Opened(place: place, days: figure)
            } else {
                days[place] = figure
                if place == usual { isEstimated = isMarked }
            }
        }
        life = ShelfLife(place: usual, days: days, opened: opened)
        self.isEstimated = isEstimated
    }
}

extension Substring.UTF8View {
    /// Drops `sign` from the front, and says whether it was there.
    fileprivate mutating func skip(_ sign: Unicode.Scalar) -> Bool {
        guard first == UInt8(ascii: sign) else { return false }
        removeFirst()
        return true
    }
}
