/// The votes that the known phrases of a name cast for shelves.
struct Ballot {
    private struct Vote {
        let clue: Clue
        let weight: Double
    }

    /// The part that a phrase plays in its name.
    private enum Part {
        /// The last thing named, which in English is what is meant: "chicken *stock*".
        case head
        /// The head together with a word that is not just before it: "*smoked* Scottish *salmon*".
        case splitHead
        /// What comes before the head, or is one of a pair: "*chicken* stock", "wrap, *ham* and *cheese*".
        case modifier
        /// What only describes: "tuna in *olive oil*", "*bacon* flavour".
        case aside
    }

    /// No phrase of the lexicon has more words.
    static let longestPhrase = 6
    private static let prepositions = [Fingerprint](words: "for", "with", "w", "in", "from", "without")
    private static let possessives = [Fingerprint](words: "the", "my", "our")
    private static let conjunctions = [Fingerprint](words: "and")
    private static let beforeAside = [Fingerprint](words: "no", "non", "low", "reduced", "less", "zero")
    private static let afterAside = [Fingerprint](
        words: "free", "flavor", "flavour", "flavored", "flavoured", "scent", "scented", "style", "filled",
        "covered", "coated", "dipped", "infused", "size", "sized")

    /// The last phrase's first.
    private var votes: [Vote] = []
    private(set) var preservation: Preservation?
    /// Whether a misspelling could be hiding what the name means.
    private(set) var isDoubtful = false

    init(_ words: Words, index: ClueIndex) {
        let count = words.indices.count
        let preposition = words.indices.dropFirst().first { words.has(Self.prepositions, at: $0) } ?? count
        // "Chicken for the dog" says who it is for, not what it is.
        var end = words.has(Self.possessives, at: preposition + 1) ? preposition : count
        var nextThing = Part.head
        while end > 0 {
            let (phrase, clues) = Self.phrase(endingAt: end, of: words, index: index)
            let start = phrase.lowerBound
            let part = start >= preposition ? .aside : Self.part(of: phrase, in: words) ?? nextThing
            for clue in clues {
                let weight = Self.weight(of: clue.role, as: part, words: phrase.count)
                votes.append(Vote(clue: clue, weight: weight))
            }
            if part == .head, let thing = clues.first(where: \.role.isThing) {
                if phrase.count == 1 {
                    voteForSplitNames(ending: start, in: words, before: preposition, index: index)
                }
                if thing.role != .flavour { nextThing = .modifier }
            }
            if clues.isEmpty, end == count, count <= 3 { isDoubtful = true }
            if start < preposition { preservation = Preservation(words[start]) ?? preservation }
            end = start
        }
        if !votes.contains(where: \.clue.role.isName) { isDoubtful = true }
    }

    /// A name of two words still counts if others come between them, or they are turned round.
    private mutating func voteForSplitNames(
        ending head: Int, in words: Words, before limit: Int, index: ClueIndex
    ) {
        for other in 0..<limit where other != head {
            var pair = Fingerprint(words[other])
            pair.append(words[head])
            if let thing = index.thing(pair) {
                votes.append(Vote(clue: thing, weight: Self.weight(of: thing.role, as: .splitHead, words: 2)))
            }
        }
    }

    /// The best shelf of the category with the most support. A tie goes to the later phrase.
    func winner(among shelves: [Shelf]) -> Shelf? {
        let category = votes.lazy.map { shelves[$0.clue.shelf].category }
            .max { support(for: $0, among: shelves) < support(for: $1, among: shelves) }
        return category.flatMap { best(of: $0, among: shelves) }
    }

    /// The shelf of `category` that a thing voted for, or failing that another clue.
    func best(of category: Category, among shelves: [Shelf]) -> Shelf? {
        func rank(_ vote: Vote) -> Double { vote.clue.role.isThing ? vote.weight * 2 : vote.weight }
        return votes.lazy.filter { shelves[$0.clue.shelf].category == category }
            .max { rank($0) < rank($1) }.map { shelves[$0.clue.shelf] }
    }

    /// Brands and cues add up. Of things only the best counts in full, or a list of fillings would win.
    private func support(for category: Category, among shelves: [Shelf]) -> Double {
        var (bestThing, things, others) = (0.0, 0.0, 0.0)
        for vote in votes where shelves[vote.clue.shelf].category == category {
            if vote.clue.role.isThing {
                bestThing = max(bestThing, vote.weight)
                things += vote.weight
            } else {
                others += vote.weight
            }
        }
        return bestThing + (things - bestThing) / 8 + others
    }

    /// The longest known phrase that ends before word `end`, or else one word without clues.
    private static func phrase(
        endingAt end: Int, of words: Words, index: ClueIndex
    ) -> (Range<Int>, ArraySlice<Clue>) {
        for start in max(0, end - longestPhrase)..<end {
            let clues = index.clues(for: words.fingerprint(start..<end))
            if !clues.isEmpty { return (start..<end, clues) }
        }
        return (end - 1..<end, [])
    }

    /// The part that the words on either side give a phrase, if they do.
    private static func part(of phrase: Range<Int>, in words: Words) -> Part? {
        let (before, after) = (phrase.lowerBound - 1, phrase.upperBound)
        if words.has(beforeAside, at: before) || words.has(afterAside, at: after) { return .aside }
        let isPaired = words.has(conjunctions, at: before) || words.has(conjunctions, at: after)
        return isPaired && phrase.count == 1 ? .modifier : nil
    }

    private static func weight(of role: Clue.Role, as part: Part, words: Int) -> Double {
        switch (role, part) {
        case (.giveaway, _): 8
        case (.sureThing, _): 6
        case (.thing, .head): words > 1 ? 4 : 3
        case (.thing, .splitHead): 3.2
        case (.brand, _): 2.5
        case (.thing, .modifier): words > 1 ? 2.4 : 1.8
        case (.flavour, .head), (.flavour, .splitHead): words > 1 ? 1.7 : 1.4
        case (.hint, _): 1
        case (.thing, .aside): 0.6
        case (.flavour, _): 0.2
        }
    }
}
