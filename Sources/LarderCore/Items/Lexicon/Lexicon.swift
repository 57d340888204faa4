/// Where things usually stand, by name. docs/lexicon.md explains the method and the data files.
package struct Lexicon: Sendable {
    enum Meaning: Hashable {
        case thing(line: UInt16)
        case phrase(Fingerprint)
    }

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

    /// Whether the whole of a name is a thing or a brand.
    package static func knows(_ name: String) -> Bool {
        standard.contains(key: Folding.key(name))
    }

    /// Whether it is a thing, and not only a brand.
    package static func isThing(_ name: String) -> Bool {
        standard.index.thing(Fingerprint(Folding.key(name).utf8)) != nil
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

    /// What a phrase means: the same for all the names of one thing.
    func meaning(of phrase: Fingerprint) -> Meaning {
        index.thing(phrase).map { .thing(line: $0.line) } ?? .phrase(phrase)
    }

    /// The shelf of a name, given with its `Folding.key`, and its words if a typo had to be mended. A
    /// `category` overrules the lexicon's.
    func read(_ name: String, key: String, as category: Category?) -> (shelf: Shelf?, respelled: Words?) {
        let (usual, respelled) = read(name, key: key)
        guard let category, category != usual?.category || category == .other else {
            return (usual, respelled)
        }
        return (shelf(forKey: key, movedFrom: usual, to: category), respelled)
    }

    private func read(_ name: String, key: String) -> (Shelf?, Words?) {
        if let thing = index.thing(Fingerprint(key.utf8)) { return (shelves[thing.shelf], nil) }
        var words = Words(key: key)
        if let own = Folding.ownKey(ending: name, key: key) { words.append(own.utf8) }
        var ballot = Ballot(words, index: index)
        let respelled = ballot.isDoubtful ? Typos(index: index).corrected(words) : nil
        if let words = respelled {
            if let thing = index.thing(words.fingerprint(words.indices)) {
                return (shelves[thing.shelf], words)
            }
            ballot = Ballot(words, index: index)
        }
        let shelf = ballot.winner(among: shelves)
        return (ballot.preservation?.shelfName(for: shelf).flatMap { shelvesByName[$0] } ?? shelf, respelled)
    }

    /// The shelf of `category` that best fits a name which the lexicon has on `usual`: one that its words
    /// point to, or where such food goes when it is preserved, or else the category's general one.
    private func shelf(forKey key: String, movedFrom usual: Shelf?, to category: Category) -> Shelf? {
        if category == .other { return nil }
        let preserved = Preservation.allCases.lazy.compactMap { $0.shelfName(for: usual) }
        return Ballot(Words(key: key), index: index).best(of: category, among: shelves)
            ?? preserved.compactMap { shelvesByName[$0] }.first { usual != nil && $0.category == category }
            ?? Shelf(category: category, aisle: category.rawValue, name: category.rawValue)
    }
}
