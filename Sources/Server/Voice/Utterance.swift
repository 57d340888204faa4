import Household
import LarderCore

/// What someone said to an assistant, in English: what to do, with what, and on which list.
struct Utterance {
    enum Wish: Equatable {
        /// The words that name the items.
        case add(String)
        case read
        /// Such as removing, which must not end up on the list as an item.
        case unsupported
        case addToSeveralLists
    }

    enum Target {
        case unnamed
        case store(Store)
        /// It was called a list, but no one store goes by that name.
        case unknown(String)
    }

    private typealias Words = ArraySlice<String>

    private(set) var wish = Wish.unsupported
    private(set) var target = Target.unnamed

    init(_ text: String, stores: [Store]) {
        let joined = TypedText.lines(of: text).joined(separator: ", ")
        var words = Self.withoutStop(joined.split(separator: " ").map(String.init)[...])
        while Self.openings.take(from: &words) {}
        while let count = Self.closings.countOfWords(ending: words) {
            words = Self.withoutStop(words.dropLast(count))
        }
        switch Verb(takenFrom: &words) {
        case .other:
            wish = .unsupported
        case .read:
            wish = .read
            if takeClosingTarget(from: &words, stores) { return }
            target = Self.target(named: words.drop { $0.plain == "me" }, stores) ?? .unnamed
        case .add:
            let isNamed =
                takeClosingTarget(from: &words, stores) || takeOpeningTarget(from: &words, stores)
            let isNamedWithin = takeInnerTarget(from: &words, stores)
            wish = isNamed && isNamedWithin ? .addToSeveralLists : .add(words.joined(separator: " "))
        }
    }

    /// "milk to the hardware list and eggs".
    private mutating func takeInnerTarget(from words: inout Words, _ stores: [Store]) -> Bool {
        for index in words.indices.filter({ words[$0].plain == "and" }).prefix(Self.mostTargetWords) {
            var before = words[..<index]
            guard takeClosingTarget(from: &before, stores) else { continue }
            words = before + words[index...]
            return true
        }
        return false
    }

    /// "… to the hardware list", or twice over, as in "… to my list at Costco".
    private mutating func takeClosingTarget(from words: inout Words, _ stores: [Store]) -> Bool {
        guard let last = Self.closingTarget(takenFrom: &words, stores) else { return false }
        let earlier =
            words.last?.plain == "list" ? Self.closingTarget(takenFrom: &words, stores) : nil
        target = if case .unnamed = last { earlier ?? last } else { last }
        return true
    }

    /// The earliest word that begins a store's name wins, as in "to Things to Buy".
    private static func closingTarget(takenFrom words: inout Words, _ stores: [Store]) -> Target? {
        let found = words.indices.suffix(Self.mostTargetWords)
            .filter { Self.prepositions.contains(words[$0].plain) }
            .compactMap { index in Self.target(named: words[(index + 1)...], stores).map { (index, $0) } }
        let known = found.first { if case .store = $0.1 { true } else { false } }
        guard let (index, target) = known ?? found.last else { return nil }
        words = withoutStop(words[..<index])
        return target
    }

    /// "to the hardware list …".
    private mutating func takeOpeningTarget(from words: inout Words, _ stores: [Store]) -> Bool {
        guard let first = words.first, Self.prepositions.contains(first.plain),
            let end = words.prefix(Self.mostTargetWords).firstIndex(where: { $0.plain == "list" }),
            let target = Self.target(named: words[...end].dropFirst(), stores)
        else { return false }
        (words, self.target) = (words[(end + 1)...], target)
        return true
    }

    /// Nil if the words name no list, as in "ready to eat".
    private static func target(named words: Words, _ stores: [Store]) -> Target? {
        var name = words.drop { ["the", "my", "our"].contains($0.plain) }
        var spellings = [words, name]
        let isCalledList = name.last?.plain == "list"
        if isCalledList {
            name.removeLast()
            spellings.append(name)
            if name.last?.plain == "shopping" { name.removeLast() }
            spellings.append(name)
        }
        for spelling in spellings where !spelling.isEmpty {
            let search = NameSearch(spelling.joined(separator: " "))
            if let store = search.same(among: stores, by: \.name).first { return .store(store) }
        }
        let said = name.joined(separator: " ")
        if said.plain == "larder" { return .unnamed }
        guard isCalledList else { return nil }
        guard !name.isEmpty else { return .unnamed }
        let close = NameSearch(said).closest(among: stores, by: \.name)
        if close.count == 1 { return .store(close[0]) }
        return ["grocery", "groceries", "food"].contains(said.plain) ? .unnamed : .unknown(said)
    }

    private static func withoutStop(_ words: Words) -> Words {
        guard var last = words.last else { return words }
        while last.last.map(".,!?".contains) == true { last.removeLast() }
        return words.dropLast() + (last.isEmpty ? [] : [last])
    }

    private static let mostTargetWords = 10
    private static let prepositions: Set = ["to", "on", "onto", "in", "into", "at", "from", "for"]
    private static let openings: Phrases = [
        "please", "hey", "ok", "okay", "siri", "alexa", "google", "and", "also", "then", "can you",
        "could you",
        "would you", "will you", "tell larder to", "tell larder that", "tell larder", "ask larder to",
        "ask larder",
    ]
    private static let closings: Phrases = ["please", "thanks", "thank you"]
}
