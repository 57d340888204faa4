/// A word that moves a food to another part of the store: frozen peas do not stand with fresh ones.
enum Preservation: CaseIterable {
    case frozen, canned, dried, ground, pickled, fresh

    /// Reads a folded word.
    init?(_ word: ArraySlice<UInt8>) {
        switch String(decoding: word, as: UTF8.self) {
        case "frozen": self = .frozen
        case "canned", "jarred": self = .canned
        case "dried", "dehydrated": self = .dried
        case "ground", "powdered", "granulated": self = .ground
        case "pickled": self = .pickled
        case "fresh": self = .fresh
        default: return nil
        }
    }

    /// The lexicon's shelf for such food from `usual`, or nil if it stays where it is.
    func shelfName(for usual: Shelf?) -> String? {
        let isFruit = usual?.aisle == "fruit"
        switch (self, usual?.category) {
        case (_, .household), (_, .personal), (_, .baby), (_, .pets), (_, .other), (.frozen, .frozen):
            return nil
        case (.frozen, .produce): return isFruit ? "frozen fruit" : "frozen vegetables"
        case (.frozen, .meat): return "frozen meat"
        case (.frozen, .seafood): return "frozen seafood"
        case (.frozen, .bakery): return "frozen bakery"
        case (.frozen, .dairy), (.frozen, .snacks): return "ice cream and desserts"
        case (.frozen, _): return "frozen meals"
        case (.canned, .produce), (.canned, .frozen), (.canned, nil):
            return isFruit ? "canned fruit" : "canned vegetables"
        case (.canned, .seafood): return "canned fish"
        case (.canned, .meat), (.canned, .deli): return "canned meat"
        case (.dried, .produce):
            return isFruit ? "dried fruit" : usual?.name == "mushrooms" ? "east asian" : "dried herbs"
        case (.dried, .frozen): return "grains and pulses"
        case (.ground, .produce): return "ground and whole spices"
        case (.pickled, .produce), (.pickled, .meat), (.pickled, nil): return "pickles and olives"
        case (.fresh, _): return usual.flatMap { Self.freshShelves[$0.name] }
        case (.canned, _), (.dried, _), (.ground, _), (.pickled, _): return nil
        }
    }

    /// Where to find, fresh, what is more often bought preserved.
    private static let freshShelves = [
        "dried herbs": "fresh herbs", "dried fruit": "stone fruit", "canned fruit": "melons and cut fruit",
        "canned vegetables": "cooking vegetables", "frozen vegetables": "cooking vegetables",
        "canned fish": "fresh fish", "pasta": "prepared meals",
    ]
}
