extension Category {
    /// Where stores tend to keep this category, before anything is known about this one.
    var typicalPlace: Histogram { Self.typicalPlaces[self] ?? .flat }

    /// Stores agree only loosely, so every guess is wide.
    private static let typicalSpread: Float = 0.2
    private static let typicalPlaces = Dictionary(
        uniqueKeysWithValues: allCases.map { category in
            (category, Histogram(around: category.typicalShare, spread: typicalSpread).normalized())
        })

    /// Produce at the door, then the counters along the walls, the aisles, and the freezers.
    /// The order is the lexicon's, so that a first trip does not shuffle what it never touched.
    private var typicalShare: Float {
        switch self {
        case .produce: 0.08
        case .bakery: 0.3
        case .deli: 0.33
        case .meat: 0.36
        case .seafood: 0.38
        case .dairy: 0.45
        case .breakfast: 0.55
        case .pantry: 0.56
        case .spices: 0.57
        case .baking: 0.58
        case .snacks: 0.6
        case .drinks: 0.68
        case .alcohol: 0.69
        case .household: 0.72
        case .personal: 0.73
        case .baby: 0.74
        case .pets: 0.75
        case .frozen: 0.8
        case .other: 0.82
        }
    }
}
