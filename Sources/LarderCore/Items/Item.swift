/// A thing to buy, as the route knows it.
public struct Item: Hashable, Codable, Sendable {
    /// What tells it from other items.
    public let key: String
    /// Where such things usually stand, or nil if the lexicon does not know the name.
    public let shelf: Shelf?

    /// Names that differ only in case, accents, punctuation or number give the same item.
    public init(named name: String) {
        let key = Folding.key(name)
        self.init(key: key, shelf: Lexicon.standard.shelf(forKey: key))
    }

    /// The item as a household has it: its own choice of `category`, if it made one, overrules the lexicon.
    package init(named name: String, correctedTo category: Category?) {
        let item = Item(named: name)
        guard let category, category != item.category else {
            self = item
            return
        }
        self.init(key: item.key, shelf: Lexicon.standard.shelf(forKey: item.key, in: category))
    }

    package init(key: String, shelf: Shelf?) {
        self.key = key
        self.shelf = shelf
    }

    package var category: Category { shelf?.category ?? .other }
}
