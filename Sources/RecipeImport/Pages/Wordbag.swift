/// The words of some lines, for telling whether other lines say the same.
struct Wordbag {
    let words: Set<String>

    init(_ lines: [String]) {
        words = Set(lines.flatMap(\.terms).filter { !$0.startsWithNumeral })
    }

    /// From 0 to 1.
    func share(in other: Wordbag) -> Double {
        Double(words.count(where: other.words.contains)) / Double(max(1, words.count))
    }
}
