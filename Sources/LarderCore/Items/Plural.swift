/// English plurals.
package enum Plural {
    /// A form that a lower-case word shares with its plural. It need not be a word: "cookie" and
    /// "cookies" both give "cooky", because "-ies" alone does not tell them from "berries".
    static func stem(_ word: String) -> String {
        var stem = irregular[word] ?? word
        if stem.utf8.count > 3, ends(stem, "s"), !ends(stem, "ss"), !ends(stem, "us") {
            stem.removeLast()
        }
        if ["oe", "che", "she", "sse", "xe", "ie"].contains(where: { ends(stem, $0) }) {
            stem.removeLast()
        }
        return ends(stem, "i") ? stem.dropLast() + "y" : stem
    }

    /// The name itself, then what its other number could be.
    package static func spellings(of name: String) -> [String] {
        let name = name.lowercased()
        var guesses =
            name.hasSuffix("s")
            ? [String(name.dropLast()), String(name.dropLast(2)), name.dropLast(3) + "y", name + "es"]
            : [name + "s", name + "es", name.dropLast() + "ies"]
        for (plural, singular) in irregular.sorted(by: <) {
            if name.hasSuffix(plural) { guesses.append(name.dropLast(plural.count) + singular) }
            if name.hasSuffix(singular) { guesses.append(name.dropLast(singular.count) + plural) }
        }
        let key = Folding.key(name)
        return [name] + guesses.filter { $0 != name && Folding.key($0) == key }
    }

    private static func ends(_ word: String, _ ending: String) -> Bool {
        word.utf8.reversed().starts(with: ending.utf8.reversed())
    }

    private static let irregular = [
        "leaves": "leaf", "loaves": "loaf", "halves": "half", "knives": "knife", "geese": "goose",
        "feet": "foot", "teeth": "tooth", "mice": "mouse", "octopuses": "octopus", "cacti": "cactus",
    ]
}
