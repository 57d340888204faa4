/// A thing to buy, as the route knows it.
public struct Item: Hashable, Sendable {
    /// What tells it from other items.
    package let key: String
    /// Where such things usually stand, or nil if the lexicon does not know the name.
    package let shelf: Shelf?

    /// Names that differ only in case, accents, punctuation or number give the same item.
    public init(named name: String) {
        self.init(named: name, correctedTo: nil)
    }

    /// The item as a household has it: its own choice of `category`, if it made one, overrules the lexicon.
    package init(named name: String, correctedTo category: Category?) {
        let key = Folding.key(name)
        self.init(key: key, shelf: Lexicon.standard.read(name, key: key, as: category).shelf)
    }

    package init(key: String, shelf: Shelf?) {
        self.key = key
        self.shelf = shelf
    }

    package var category: Category { shelf?.category ?? .other }
}
