/// Where things usually stand, by name. docs/lexicon.md explains the method and the data files.
package struct Lexicon: Sendable {
    static let standard = Lexicon()

    /// Names to offer in autocomplete, commonest first. Each use reads the file again.
    package static var completions: [String] {
        var byStars: [[String]] = [[], [], []]
        LexiconFile.things.forEachLine { line in
            let (names, stars) = (line.offeredNames, min(line.stars, 2))
            byStars[stars] += names.prefix(1)
            // Synonyms come a step later, or "mince" would be ahead of "milk".
            byStars[max(stars - 1, 0)] += names.dropFirst()
        }
        return byStars.reversed().flatMap { $0 }
    }

    /// Every shelf, in the order of a typical walk.
    let shelves: [Shelf]
    private let shelvesByName: [String: Shelf]
    private let index: ClueIndex

    private init() {
        shelves = LexiconFile.shelves
        shelvesByName = Dictionary(shelves.map { ($0.name, $0) }) { first, _ in first }
        index = ClueIndex(shelves: shelves)
    }

    /// Whether the whole of a folded name is a thing or a brand.
    func contains(key: String) -> Bool {
        index.clues(for: Fingerprint(key.utf8)).contains { $0.role.isName }
    }

    /// The shelf of a name, given with its `Folding.key`.
    func shelf(for name: String, key: String) -> Shelf? {
        if let thing = index.thing(Fingerprint(key.utf8)) { return shelves[thing.shelf] }
        var words = Words(key: key)
        if let own = Folding.ownKey(ending: name, key: key) { words.append(own.utf8) }
        var ballot = Ballot(words, index: index)
        if ballot.isDoubtful, let respelled = Typos(index: index).corrected(words) {
            words = respelled
            if let thing = index.thing(words.fingerprint(words.indices)) { return shelves[thing.shelf] }
            ballot = Ballot(words, index: index)
        }
        let shelf = ballot.winner(among: shelves)
        return ballot.preservation?.shelfName(for: shelf).flatMap { shelvesByName[$0] } ?? shelf
    }

    /// The shelf of `category` that best fits a name which the lexicon has on `usual`: one that its words
    /// point to, or where such food goes when it is preserved, or else the category's general one.
    func shelf(forKey key: String, movedFrom usual: Shelf?, to category: Category) -> Shelf? {
        if category == .other { return nil }
        let preserved = Preservation.allCases.lazy.compactMap { $0.shelfName(for: usual) }
        return Ballot(Words(key: key), index: index).best(of: category, among: shelves)
            ?? preserved.compactMap { shelvesByName[$0] }.first { usual != nil && $0.category == category }
            ?? Shelf(category: category, aisle: category.rawValue, name: category.rawValue)
    }
}
