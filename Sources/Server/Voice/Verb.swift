import LarderCore

/// What the start of a sentence asks for.
enum Verb {
    case add, read
    /// Such as removing, or a remark: "I bought milk".
    case other

    /// Leaves what follows the verb. Words without one name things to add, unless they begin as a sentence does.
    init(takenFrom words: inout ArraySlice<String>) {
        if Self.secondThoughts.isSaid(by: words) { words = [] }
        var rest = words
        // "Are eggs on the list?", but not "we are out of eggs".
        if rest.first?.plain == "are" {
            self = .read
            return
        }
        repeat {
            while Self.intentions.take(from: &rest) {}
            if let verb = Self.verb(takenFrom: &rest) {
                (self, words) = (verb, rest)
                return
            }
        } while Self.subjects.take(from: &rest) || Self.asides.take(from: &rest)
        var start = words
        let isSentence = Self.subjects.take(from: &start) || Self.intentions.take(from: &start)
        self = isSentence && !Lexicon.knows(words.joined(separator: " ")) ? .other : .add
    }

    private static func verb(takenFrom words: inout ArraySlice<String>) -> Verb? {
        if isTicking(words) || others.take(from: &words) { return .other }
        if listAlone.isSaid(by: words) || questions.take(from: &words) { return .read }
        if adding.take(from: &words) { return .add }
        return denials.take(from: &words) ? .other : nil
    }

    /// "Tick milk off", but not "tick repellent".
    private static func isTicking(_ words: ArraySlice<String>) -> Bool {
        ["tick", "check", "cross", "mark", "scratch"].contains(words.first?.plain)
            && words.contains { ["off", "out", "as", "done"].contains($0.plain) }
    }

    /// As an answer to "What shall I add?".
    private static let secondThoughts: Phrases = [
        "no", "nothing", "never mind", "nevermind", "stop", "forget it",
    ]
    private static let listAlone: Phrases = [
        "list", "the list", "my list", "shopping list", "my shopping list",
    ]
    private static let subjects: Phrases = ["i", "im", "ive", "we", "were", "weve"]
    /// What may stand between a subject and its verb.
    private static let asides: Phrases = [
        "am", "are", "have", "would", "should", "also", "still", "just", "all", "nearly", "almost",
    ]
    private static let intentions: Phrases = [
        "need to", "want to", "like to", "id like to", "have to", "remind me to", "remember to",
        "dont forget to",
    ]
    private static let adding: Phrases = [
        "add", "put", "buy", "get", "pick up", "need", "want", "id like", "out of", "ran out of",
        "run out of",
        "running out of", "low on", "running low on", "have no", "dont forget",
    ]
    private static let questions: Phrases = [
        "whats", "what", "which", "how many", "how much", "read out", "read", "tell me", "show me",
        "show the",
        "show my", "check the", "check my", "is", "do we", "do i", "have we",
    ]
    private static let others: Phrases = [
        "remove", "delete", "take", "get rid of", "untick", "uncheck", "clear the", "clear my", "clear list",
        "clear everything", "empty the", "empty my", "empty list", "cancel", "undo",
    ]
    private static let denials: Phrases = ["dont", "do not"]
}
