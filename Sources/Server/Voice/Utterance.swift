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
        while Self.take(Self.openings, from: &words) {}
        while let last = words.last, ["please", "thanks"].contains(Self.plain(last)) {
            words = Self.withoutStop(words.dropLast())
        }
        if Self.take(Self.otherVerbs, from: &words) { return }
        if Self.take(Self.questions, from: &words) {
            wish = .read
            if takeClosingTarget(from: &words, stores) { return }
            target = Self.target(named: words.drop { Self.plain($0) == "me" }, stores) ?? .unnamed
            return
        }
        _ = Self.take(Self.addingVerbs, from: &words)
        if !takeClosingTarget(from: &words, stores) { takeOpeningTarget(from: &words, stores) }
        wish = .add(words.joined(separator: " "))
    }

    /// "… to the hardware list", or twice over, as in "… to my list at Costco".
    private mutating func takeClosingTarget(from words: inout Words, _ stores: [Store]) -> Bool {
        guard let last = Self.closingTarget(takenFrom: &words, stores) else { return false }
        let earlier =
            words.last.map(Self.plain) == "list" ? Self.closingTarget(takenFrom: &words, stores) : nil
        target = if case .unnamed = last { earlier ?? last } else { last }
        return true
    }

    /// The earliest word that begins a store's name wins, as in "to Things to Buy".
    private static func closingTarget(takenFrom words: inout Words, _ stores: [Store]) -> Target? {
        let found = words.indices.suffix(Self.mostTargetWords)
            .filter { Self.prepositions.contains(Self.plain(words[$0])) }
            .compactMap { index in Self.target(named: words[(index + 1)...], stores).map { (index, $0) } }
        let known = found.first { if case .store = $0.1 { true } else { false } }
        guard let (index, target) = known ?? found.last else { return nil }
        words = withoutStop(words[..<index])
        return target
    }

    /// "to the hardware list …".
    private mutating func takeOpeningTarget(from words: inout Words, _ stores: [Store]) {
        guard let first = words.first, Self.prepositions.contains(Self.plain(first)),
            let end = words.prefix(Self.mostTargetWords).firstIndex(where: { Self.plain($0) == "list" }),
            let target = Self.target(named: words[...end].dropFirst(), stores)
        else { return }
        (words, self.target) = (words[(end + 1)...], target)
    }

    /// Nil if the words name no list, as in "ready to eat".
    private static func target(named words: Words, _ stores: [Store]) -> Target? {
        var name = words.drop { ["the", "my", "our"].contains(plain($0)) }
        var spellings = [words, name]
        let isCalledList = name.last.map(plain) == "list"
        if isCalledList {
            name.removeLast()
            spellings.append(name)
            if name.last.map(plain) == "shopping" { name.removeLast() }
            spellings.append(name)
        }
        for spelling in spellings where !spelling.isEmpty {
            let search = NameSearch(spelling.joined(separator: " "))
            if let store = search.same(among: stores, by: \.name).first { return .store(store) }
        }
        let said = name.joined(separator: " ")
        if plain(said) == "larder" { return .unnamed }
        guard isCalledList else { return nil }
        guard !name.isEmpty else { return .unnamed }
        let close = NameSearch(said).closest(among: stores, by: \.name)
        if close.count == 1 { return .store(close[0]) }
        return ["grocery", "groceries", "food"].contains(plain(said)) ? .unnamed : .unknown(said)
    }

    private static func take(_ phrases: [String], from words: inout Words) -> Bool {
        for phrase in phrases.map({ $0.split(separator: " ") })
        where words.starts(with: phrase, by: { plain($0) == $1 }) {
            words.removeFirst(phrase.count)
            return true
        }
        return false
    }

    private static func plain(_ word: String) -> String {
        word.lowercased().filter { !$0.isPunctuation }
    }

    private static func withoutStop(_ words: Words) -> Words {
        guard var last = words.last else { return words }
        while last.last.map(".,!?".contains) == true { last.removeLast() }
        return words.dropLast() + (last.isEmpty ? [] : [last])
    }

    private static let mostTargetWords = 10
    private static let prepositions: Set = ["to", "on", "onto", "in", "into", "at", "from", "for"]
    private static let openings = [
        "please", "hey", "ok", "okay", "siri", "alexa", "can you", "could you", "would you", "tell larder to",
        "tell larder that", "tell larder", "ask larder to", "ask larder",
    ]
    private static let addingVerbs = [
        "add", "put", "buy", "get", "we need to buy", "we need to get", "we need", "i need to buy",
        "i need to get", "i need", "were out of", "we are out of", "im out of", "i am out of",
        "remind me to buy", "remind me to get",
    ]
    private static let questions = [
        "whats", "what", "read out", "read", "tell me", "show me", "is", "are", "do we", "do i",
    ]
    private static let otherVerbs = [
        "remove", "delete", "take", "tick off", "check off", "cross off", "cross out", "clear the",
        "clear my",
        "empty the", "empty my", "cancel", "undo",
    ]
}
