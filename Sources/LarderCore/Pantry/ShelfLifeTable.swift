/// The rules of `shelf-lives.txt`, which states their format. It is read on first use.
struct ShelfLifeTable: Sendable {
    /// A header's own rule, and the exceptions below it.
    struct Section {
        fileprivate(set) var general: ShelfLifeRule?
        fileprivate(set) var exceptions: [ShelfLifeRule] = []
        /// Which exception has each phrase. One that is `wholeOnly` does not count as a part of a name.
        fileprivate var phrases: [Lexicon.Meaning: (exception: Int, wholeOnly: Bool)] = [:]

        fileprivate func exception(for name: Phrases) -> ShelfLifeRule? {
            let parts = name.parts.lazy.compactMap { phrases[$0] }.filter { !$0.wholeOnly }
            return (phrases[name.whole]?.exception ?? parts.map(\.exception).min()).map { exceptions[$0] }
        }

        fileprivate mutating func add(_ rule: ShelfLifeRule, for names: [String]) {
            for name in names {
                // Folding drops the sign.
                let meaning = Lexicon.standard.meaning(of: Fingerprint(Folding.key(name).utf8))
                if phrases[meaning] == nil { phrases[meaning] = (exceptions.count, name.hasPrefix("=")) }
            }
            exceptions.append(rule)
        }
    }

    /// The meanings of a name, and of each run of its words.
    fileprivate struct Phrases {
        let whole: Lexicon.Meaning
        private(set) var parts: [Lexicon.Meaning] = []

        init(_ words: Words) {
            let lexicon = Lexicon.standard
            whole = lexicon.meaning(of: words.fingerprint(words.indices))
            for start in words.indices {
                for last in words.indices[start...].prefix(Ballot.longestPhrase) {
                    parts.append(lexicon.meaning(of: words.fingerprint(start..<last + 1)))
                }
            }
        }
    }

    static let standard = ShelfLifeTable()

    /// By header.
    private(set) var sections: [String: Section] = [:]

    private init() {
        let risky: Set<Category> = [.meat, .seafood, .deli]
        let cautious = Set(
            Lexicon.standard.shelves.filter { risky.contains($0.category) }.map(\.name)
                + risky.map(Self.header))
        var header = ""
        for line in LexiconFile.lines(of: "shelf-lives") {
            let parts = LexiconFile.Bytes(rebasing: line).fields { "[]:".utf8.contains($0) }
            let isHeader = line.first == UInt8(ascii: "[")
            if isHeader { header = parts.first ?? "" }
            guard parts.count == 2, let rule = ShelfLifeRule(parts[1], cautious: cautious.contains(header))
            else { continue }
            if isHeader {
                sections[header] = Section(general: rule)
            } else {
                var names = parts[0]
                let split = names.withUTF8 { $0.fields { $0 == UInt8(ascii: ",") } }
                sections[header, default: Section()].add(rule, for: split)
            }
        }
    }

    static func header(of category: Category) -> String { "all \(category.rawValue)" }

    /// The name's own rule, else its shelf's, else its category's. Nil for what is not food.
    func rule(for name: String, category: Category) -> ShelfLifeRule? {
        let key = Folding.key(name)
        let (shelf, respelled) = Lexicon.standard.read(name, key: key, as: category)
        let section = shelf.flatMap { sections[$0.name] } ?? sections[Self.header(of: category)]
        guard section != nil || category == .other else { return nil }
        let phrases = Phrases(respelled ?? Words(key: key))
        let usual = section?.exception(for: phrases) ?? section?.general
        let stated = sections["any food"]?.exception(for: phrases)
        return stated?.life.place == usual?.life.place ? usual : stated ?? usual
    }
}
