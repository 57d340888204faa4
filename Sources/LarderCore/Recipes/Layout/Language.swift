/// As much as the parser and the layout need to know: their word lists are English.
package enum Language: Sendable {
    case english, other

    /// By the share of words that only English recipes use, at the start of the texts.
    package init(of texts: some Sequence<String>) {
        var (all, english) = (0, 0)
        for text in texts where all < 200 {
            for word in text.utf8.prefix(400).split(separator: UInt8(ascii: " ")) {
                all += 1
                if Self.markers.contains(Substring(word).lowercased()) { english += 1 }
            }
        }
        self = english * 25 >= all ? .english : .other
    }

    private static let markers: Set = [
        "the", "and", "with", "until", "into", "add", "then", "or", "stir", "heat", "cook", "serve", "bake",
        "cup", "cups", "tsp", "tbsp", "teaspoon", "teaspoons", "tablespoon", "tablespoons", "oz", "ounces",
        "lb", "pound", "chopped", "sliced", "fresh", "large", "oil", "flour", "sugar", "eggs", "onions",
    ]
}
