/// The other names that the lexicon has for a food: "scallions" for "spring onions".
enum Synonyms {
    /// For the longest ending of the name that the lexicon knows.
    static func of(_ words: [String]) -> [[String]] {
        for start in words.indices {
            let key = words[start...].joined(separator: " ")
            if let names = lines[key] {
                return names.filter { $0 != key }.map { $0.split(separator: " ").map(String.init) }
            }
            if Lexicon.standard.contains(key: key), !KitchenWords.descriptors.contains(words[start]) { break }
        }
        return []
    }

    private static let lines: [String: [String]] = {
        let others: Set<Category> = [.household, .personal, .baby, .pets, .other]
        let food = Set(Lexicon.standard.shelves.filter { !others.contains($0.category) }.map(\.name))
        var lines: [String: [String]] = [:]
        LexiconFile.things.forEachLine { line in
            let names = line.names
            guard names.count > 1, food.contains(line.shelf) else { return }
            let keys = names.map { name in
                Folding.key(name).split(separator: " ").map(String.init).filter {
                    $0 != "peppers" && !KitchenWords.particles.contains($0)
                }
                .flatMap(KitchenWords.standard).joined(separator: " ")
            }.filter { !$0.isEmpty }
            for key in keys { lines[key] = keys }
        }
        return lines
    }()
}
