import LarderCore

extension Limit {
    package static let recipeBytes = Recipe.mostBytes
    /// Of each recipe.
    static let recipeVersions = 50
    static let readBytes = 64_000
    static let readLines = 2000
    static let titleCharacters = 200
    static let tickedLines = 5000
    static let lineKeyBytes = 100
    static let timers = 100
    static let timerDays = 366
    static let timerRounds = 1000

    package static func checkRecipe(_ text: String) throws(Problem) {
        guard text.utf8.count <= recipeBytes else {
            throw Problem(
                .tooLarge, code: "recipe_too_long", cause: "A recipe can have at most 1 MB of text.",
                remedy: "Shorten it, or split it into several recipes.")
        }
        guard !text.unicodeScalars.allSatisfy({ $0.properties.isWhitespace || $0 == "\u{FEFF}" }) else {
            throw Problem(
                code: "text_empty", cause: "A recipe cannot be empty.",
                remedy: "Give it a title, and save it again.")
        }
    }

    /// The lines that a reading is made of. A megabyte of ingredients would hold up every other write, and
    /// make a reading many times its size. A first line that is too long is cut.
    static func readPart(of text: String) -> String {
        let head = text.utf8.prefix(readBytes)
        let ends = head.indices.filter { head[$0] == UInt8(ascii: "\n") }
        if ends.count < readLines && head.endIndex == text.endIndex { return text }
        return String(decoding: head[..<(ends.prefix(readLines).last ?? head.endIndex)], as: UTF8.self)
    }

    /// A title is a copy of a line of the text, so cutting it loses nothing.
    static func shortened(title: String) -> String {
        String(String(title.unicodeScalars.prefix(titleCharacters * 4)).prefix(titleCharacters))
    }

    package static func scale(_ text: String) throws(Problem) -> Fraction {
        guard text.utf8.count <= 40, let scale = Fraction(scale: text) else {
            throw Problem(
                code: "invalid_scale", cause: "A recipe's scale must be a number above zero.",
                remedy: "Write it like 2, 0.5 or 6/7.")
        }
        return scale
    }
}
