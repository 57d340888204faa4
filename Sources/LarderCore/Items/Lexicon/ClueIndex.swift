/// What one phrase says about where a name belongs.
struct Clue {
    enum Role {
        /// Something to buy: "yogurt".
        case thing
        /// A thing that is meant wherever in a name it stands: "shampoo".
        case sureThing
        /// A thing that as often describes another: "strawberry".
        case flavour
        case brand
        /// A word that is no thing, but leans towards a shelf: "unscented".
        case hint
        /// One that outweighs a thing: "kitten".
        case giveaway

        var isThing: Bool { self == .thing || self == .sureThing || self == .flavour }
        var isName: Bool { isThing || self == .brand }
    }

    let phrase: Fingerprint
    let role: Role
    private let shelfNumber: UInt16
    /// Its line in its file, which synonyms share.
    let line: UInt16
    /// An index into the lexicon's shelves.
    var shelf: Int { Int(shelfNumber) }

    fileprivate init(phrase: Fingerprint, role: Role, shelf: Int, line: UInt16) {
        (self.phrase, self.role, shelfNumber, self.line) = (phrase, role, UInt16(shelf), line)
    }
}

/// The clues of all the data files, by phrase. It holds no text, so a clue takes 16 bytes.
struct ClueIndex {
    /// In the order of their phrases.
    private let clues: [Clue]
    /// Where in `clues` to start looking for a fingerprint of each bucket.
    private let bucketStarts: [Int32]

    init(shelves: [Shelf]) {
        let numbers = Dictionary(zip(shelves.map(\.name), 0...)) { first, _ in first }
        var clues: [Clue] = []
        for file in LexiconFile.allCases {
            var number: UInt16 = 0
            file.forEachLine { line in
                number += 1
                guard let shelf = numbers[line.shelf] else { return }
                let role = file.role(marks: line.marks)
                for name in line.names {
                    let phrase = Fingerprint(Folding.key(name).utf8)
                    clues.append(Clue(phrase: phrase, role: role, shelf: shelf, line: number))
                }
            }
        }
        clues.sort { $0.phrase < $1.phrase }
        self.clues = clues
        var start = 0
        bucketStarts = (0..<Fingerprint.buckets).map { bucket in
            while start < clues.count, clues[start].phrase.bucket < bucket { start += 1 }
            return Int32(start)
        }
    }

    func clues(for phrase: Fingerprint) -> ArraySlice<Clue> {
        clues[Int(bucketStarts[phrase.bucket])...].drop { $0.phrase < phrase }.prefix { $0.phrase == phrase }
    }

    func thing(_ phrase: Fingerprint) -> Clue? {
        clues(for: phrase).first { $0.role.isThing }
    }
}

extension LexiconFile {
    fileprivate func role(marks: [Unicode.Scalar]) -> Clue.Role {
        switch self {
        case .things: marks.contains("!") ? .sureThing : marks.contains("~") ? .flavour : .thing
        case .brands: .brand
        case .cues: marks.contains("!") ? .giveaway : .hint
        }
    }
}
