/// Words that stand before a number or a unit and only remark on it.
enum Qualifier {
    /// How many tokens the qualifier at `index` has, or nil if there is none.
    static func length(in tokens: Tokens, at index: Int) -> Int? {
        let (word, next) = (tokens.text(at: index), tokens.text(at: index + 1))
        guard ofUnits.contains(word) || suitsCount(word) else { return nil }
        let hasMark =
            next == "-" && ofUnits.contains(tokens.text(at: index + 2)) || word == "approx" && next == "."
            || word == "optional" && next == ":"
        return hasMark ? 2 : 1
    }

    /// Whether it can stand before a plain count: "about 4 apples" has one, but "size 4 nappies" has none.
    static func suitsCount(_ word: String) -> Bool {
        ofCounts.contains(word)
            || word.unicodeScalars.first.map { !$0.isASCII && $0.properties.isEmojiPresentation } == true
    }

    private static let ofCounts: Set = [
        "about", "approx", "approximately", "around", "roughly", "~", "optional",
    ]
    private static let ofUnits: Set = [
        "scant", "heaped", "heaping", "level", "rounded", "generous", "good", "big", "large", "lg", "medium",
        "med", "md", "small", "sm", "tiny", "thin", "thick", "long", "very", "extra", "fat", "whole", "full",
        "size",
        "sized", "thumb", "packed", "loosely", "lightly", "firmly", "tightly", "slightly",
    ]
}
