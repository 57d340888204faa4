/// A word that moves a food to another part of the store: frozen peas do not stand with fresh ones.
enum Preservation {
    case frozen, canned, dried

    init?(_ word: Substring) {
        switch word {
        case "frozen": self = .frozen
        case "canned", "tinned": self = .canned
        case "dried": self = .dried
        default: return nil
        }
    }

    /// The lexicon's shelf for such food from `fresh`, or nil if it stays where it is.
    func shelfName(for fresh: Shelf?) -> String? {
        let isFruit = fresh?.aisle == "fruit"
        switch (self, fresh?.category) {
        case (.frozen, .frozen): return nil
        case (.frozen, .produce): return isFruit ? "frozen fruit" : "frozen vegetables"
        case (.frozen, .meat): return "frozen meat"
        case (.frozen, .seafood): return "frozen seafood"
        case (.frozen, .bakery): return "frozen bakery"
        case (.frozen, _): return "frozen meals"
        case (.canned, .produce), (.canned, .frozen), (.canned, nil):
            return isFruit ? "canned fruit" : "canned vegetables"
        case (.canned, .seafood): return "canned fish"
        case (.canned, .meat), (.canned, .deli): return "canned meat"
        case (.dried, .produce): return isFruit ? "dried fruit" : "dried herbs"
        case (.canned, _), (.dried, _): return nil
        }
    }
}
