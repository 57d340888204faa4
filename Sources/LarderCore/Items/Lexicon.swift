/// Where things usually stand, by name. `lexicon.txt` holds the data and explains its format.
package struct Lexicon: Sendable {
    static let standard = Lexicon(embeddedFiles["Items/lexicon.txt"]?.description ?? "")

    /// Names to offer in autocomplete.
    package static var completions: [String] {
        (embeddedFiles["Items/lexicon.txt"]?.description ?? "").split(separator: "\n")
            .filter { !$0.hasPrefix("#") && !$0.hasPrefix("[") }
            .flatMap { $0.split(separator: ", ").map(String.init) }
    }

    /// Every shelf, in the order of a typical walk.
    let shelves: [Shelf]
    private let shelfIndexByKey: [String: Int]

    /// No name in the lexicon has more words, so longer phrases need no look-up.
    private static let longestPhrase = 6

    init(_ text: String) {
        var shelves: [Shelf] = []
        var shelfIndexByKey: [String: Int] = [:]
        for line in text.utf8.split(separator: UInt8(ascii: "\n")).map(Substring.init) {
            if line.hasPrefix("#") { continue }
            if let shelf = Shelf(header: line) {
                shelves.append(shelf)
            } else if let index = shelves.indices.last {
                for name in line.utf8.split(separator: UInt8(ascii: ",")) {
                    shelfIndexByKey[Folding.key(String(Substring(name)))] = index
                }
            }
        }
        self.shelves = shelves
        self.shelfIndexByKey = shelfIndexByKey
    }

    func contains(key: String) -> Bool {
        shelfIndexByKey[key] != nil
    }

    /// The shelf of a folded name. English puts the thing itself last, so the known phrase that ends
    /// latest decides: "chicken stock" is stock. What follows "for" or "with" only describes it.
    func shelf(forKey key: String) -> Shelf? {
        if let index = shelfIndexByKey[key] { return shelves[index] }
        let words = key.split(separator: " ")
        let head = words.prefix { !["for", "with", "in", "from", "without"].contains($0) }
        let shelf = lastKnownPhrase(in: head) ?? lastKnownPhrase(in: words[...])
        guard let preserved = head.lazy.compactMap(Preservation.init).first else { return shelf }
        return preserved.shelfName(for: shelf).flatMap { name in shelves.first { $0.name == name } } ?? shelf
    }

    /// A shelf of `category` for a name that a household has moved there.
    func shelf(forKey key: String, in category: Category) -> Shelf? {
        category == .other ? nil : shelves.first { $0.category == category }
    }

    private func lastKnownPhrase(in words: ArraySlice<Substring>) -> Shelf? {
        for end in words.indices.reversed() {
            for start in max(words.startIndex, end - Self.longestPhrase + 1)...end {
                if let index = shelfIndexByKey[words[start...end].joined(separator: " ")] {
                    return shelves[index]
                }
            }
        }
        return nil
    }
}

extension Shelf {
    /// Reads `[category / aisle / shelf]`.
    init?(header: Substring) {
        guard header.hasPrefix("["), header.hasSuffix("]") else { return nil }
        let parts = header.dropFirst().dropLast().split(separator: " / ").map(String.init)
        guard parts.count == 3, let category = Category(rawValue: parts[0]) else { return nil }
        self.init(category: category, aisle: parts[1], name: parts[2])
    }
}
