/// Ways to say one thing, in lower case and without punctuation. The first that fits counts.
struct Phrases: ExpressibleByArrayLiteral {
    private let phrases: [[String]]

    init(arrayLiteral phrases: String...) {
        self.phrases = phrases.map { $0.split(separator: " ").map(String.init) }
    }

    /// Whether the words began with one, which they then no longer do.
    func take(from words: inout ArraySlice<String>) -> Bool {
        guard let phrase = phrases.first(where: { words.prefix($0.count).map(\.plain) == $0 }) else {
            return false
        }
        words.removeFirst(phrase.count)
        return true
    }

    func countOfWords(ending words: ArraySlice<String>) -> Int? {
        phrases.first { words.suffix($0.count).map(\.plain) == $0 }?.count
    }

    func isSaid(by words: ArraySlice<String>) -> Bool {
        phrases.contains(words.map(\.plain))
    }
}

extension String {
    /// As `Phrases` has it.
    var plain: String { lowercased().filter { !$0.isPunctuation } }
}
