import LarderCore

/// Tells where one item ends and the next begins in "milk, two pounds of apples and mac and cheese".
struct SpokenItems {
    private typealias Words = ArraySlice<String>

    /// Whether the household has bought something by this name.
    let isOwnName: (String) throws -> Bool

    /// How many words of a name are looked for on each side of a gap.
    private static let reach = 4

    func items(in text: String) throws -> [String] {
        let clauses = Self.clauses(of: text)
        return try clauses.flatMap { clause in
            let phrases = try phrases(in: SpokenNumbers.inDigits(clause)[...])
            // Someone who dictates commas has said where the items end.
            guard clauses.count == 1 else { return phrases }
            return try phrases.enumerated().flatMap {
                try runTogether(in: $1, beforeAnd: $0 < phrases.count - 1)
            }
        }
        .compactMap(item)
    }

    static func isUnit(_ word: String) -> Bool {
        Entry("2 \(word) of rice").amount?.unitName != nil
    }

    /// The words between commas, semicolons, full stops and line breaks. The comma of "1,5 l" is none.
    private static func clauses(of text: String) -> [[String]] {
        var (marked, rest) = ("", text[...])
        while let character = rest.popFirst() {
            let isInNumber = marked.last?.isNumber == true && rest.first?.isNumber == true
            marked.append(";，、".contains(character) || character == "," && !isInNumber ? "\n" : character)
        }
        return TypedText.lines(of: marked.replacing(" as well as ", with: " and ")).flatMap { line in
            var clauses: [[String]] = [[]]
            for word in line.split(separator: " ").map(String.init) {
                // "Milk. Eggs." has sentences, and "Dr. Pepper" and "2 tbsp. oil" have none.
                let bare = String(word.dropLast())
                let endsSentence = word.last == "." && Lexicon.isThing(bare) && !isUnit(bare)
                clauses[clauses.count - 1].append(endsSentence ? bare : word)
                if endsSentence { clauses.append([]) }
            }
            return clauses
        }
    }

    /// Splits at each "and" that is no part of a name.
    private func phrases(in words: Words) throws -> [Words] {
        var (phrases, start) = ([Words](), words.startIndex)
        for index in words.indices where Self.isAnd(words[index]) || Self.isPlus(at: index, in: words) {
            guard try !isOneName(words[start..<index], and: words[(index + 1)...]) else { continue }
            phrases.append(words[start..<index])
            start = index + 1
        }
        return (phrases + [words[start...]]).filter { !$0.isEmpty }
    }

    private static func isAnd(_ word: String) -> Bool {
        word == "&" || word.lowercased() == "and"
    }

    /// As in "eggs plus milk", and not in "Duracell Plus batteries".
    private static func isPlus(at index: Int, in words: Words) -> Bool {
        words[index].lowercased() == "plus" && endings(of: words[..<index]).contains(where: Lexicon.isThing)
    }

    private func isOneName(_ before: Words, and after: Words) throws -> Bool {
        let next = after.prefix(Self.reach).prefix { !Self.isAnd($0) }
        // "2 and 3 inch nails".
        if before.count == 1, before.allSatisfy(Self.startsAmount), next.first.map(Self.startsAmount) == true,
            !before.contains(where: Lexicon.knows)
        {
            return true
        }
        for left in Self.endings(of: before) {
            for right in Self.beginnings(of: next) {
                let name = "\(left) and \(right)"
                if Self.pairs.contains(Folding.key(name)) {
                    let whole = next.joined(separator: " ")
                    if whole != right, !Lexicon.knows(whole) { return true }
                } else if Lexicon.knows(name) {
                    return true
                } else if try !(Lexicon.isThing(left) && Lexicon.isThing(right)) && isOwnName(name) {
                    // "Milk and eggs", once typed on one line, is still two things.
                    return true
                }
            }
        }
        return false
    }

    /// Alexa writes no commas, so "milk eggs and bread" has to be split between known things.
    private func runTogether(in words: Words, beforeAnd: Bool) throws -> [Words] {
        if try isOwnName(words.joined(separator: " ")) { return [words] }
        let gaps = words.indices.dropFirst().map { (index: $0, gap: Self.gap(words[..<$0], words[$0...])) }
            .filter { $0.gap != .inside }
        let isEnumeration = beforeAnd || gaps.count > 1
        let cuts = gaps.filter { $0.gap == .between || isEnumeration }.map(\.index)
        return zip([words.startIndex] + cuts, cuts + [words.endIndex]).map { words[$0..<$1] }
    }

    /// Where the space between two words is.
    private enum Gap { case inside, between, betweenIfEnumerating }

    private static func gap(_ before: Words, _ after: Words) -> Gap {
        guard let last = before.last?.lowercased(), let first = after.first?.lowercased() else {
            return .inside
        }
        let (lefts, rights) = (endings(of: before), beginnings(of: after))
        guard lefts.contains(where: Lexicon.isThing) else { return .inside }
        let describes =
            ["'s", "’s"].contains(where: last.hasSuffix)
            || lefts.map(Folding.key).contains(where: pairs.contains)
        guard !describes else { return .inside }
        // A word that describes the next is singular: "banana bread", but "bananas, bread".
        let isPlural = last.hasSuffix("s") && !["ss", "us"].contains(where: last.hasSuffix)
        let isNameByChance = isPlural && staples.contains(first) || (last, first) == ("milk", "bread")
        let isInName = lefts.contains { left in rights.contains { Lexicon.knows("\(left) \($0)") } }
        guard !isInName || isNameByChance else { return .inside }
        let isCounted = before.dropLast().last.map(startsAmount) == true
        guard !(isCounted && isUnit(last)) else { return .inside }
        if startsAmount(first) {
            let counted = after.dropFirst().prefix(reach + 1).filter { !isUnit($0) }
            return counted.indices.contains { beginnings(of: counted[$0...]).contains(where: Lexicon.knows) }
                ? .between : .inside
        }
        guard rights.contains(where: Lexicon.knows) else { return .inside }
        if isPlural { return .between }
        let isWhole = staples.contains(last) || lefts.dropFirst().contains(where: Lexicon.isThing)
        return isWhole ? .betweenIfEnumerating : .inside
    }

    private static func startsAmount(_ word: String) -> Bool {
        word.first?.isNumber == true || SpokenNumbers.value(of: word) != nil
            || ["a", "an", "some"].contains(word.lowercased())
    }

    /// Without words such as "some more" before it, unless they belong to its name.
    private func item(_ words: Words) throws -> String? {
        var words = words
        while let first = words.first, Self.fillers.contains(first.lowercased()),
            !Self.beginnings(of: words).dropFirst().contains(where: Lexicon.knows)
        {
            words.removeFirst()
        }
        let text = words.joined(separator: " ")
        return text.contains { !$0.isPunctuation && !$0.isWhitespace } ? text : nil
    }

    /// Shortest first.
    private static func endings(of words: Words) -> [String] {
        words.suffix(reach).indices.reversed().map { words[$0...].joined(separator: " ") }
    }

    private static func beginnings(of words: Words) -> [String] {
        words.prefix(reach).indices.map { words[...$0].joined(separator: " ") }
    }

    private static let fillers: Set = ["some", "more", "the", "also", "then", "another"]

    /// Things that seldom describe another, other than in names that the lexicon has.
    private static let staples: Set = [
        "milk", "bread", "butter", "cheese", "cheddar", "yogurt", "yoghurt", "cream", "coffee", "tea",
        "pasta",
        "rice", "flour", "sugar", "salt", "cereal", "ham", "bacon", "beer", "wine", "water", "juice", "oil",
        "lettuce", "broccoli", "spinach", "celery", "ketchup", "soap", "toothpaste", "shampoo",
    ]

    /// Two things, unless they describe a third: "salt and pepper", but "salt and pepper squid".
    private static let pairs = Set(
        [
            "salt and pepper", "salt and vinegar", "ham and cheese", "cheese and onion",
            "sour cream and onion",
            "tomato and basil", "rice and pasta", "rice and sauce", "pasta and cheese", "peas and carrots",
            "beans and cheese", "beans and sausages", "beef and broccoli", "tea and lemonade",
            "shampoo and conditioner",
        ].map(Folding.key))
}
