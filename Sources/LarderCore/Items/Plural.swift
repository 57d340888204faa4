/// English plurals.
package enum Plural {
    /// Cuts the UTF-8 of a lower-case word to a form that it shares with its plural. That need not be a
    /// word: "cookie" and "cookies" both give "cooky", because "-ies" alone does not tell them from "berries".
    static func stem(_ word: inout [UInt8]) {
        func ends(_ ending: StaticString) -> Bool {
            ending.withUTF8Buffer { word.reversed().starts(with: $0.reversed()) }
        }
        if let singular = irregular[String(decoding: word, as: UTF8.self)] { word = Array(singular.utf8) }
        if word.count > 3, ends("s"), !ends("ss"), !ends("us") { word.removeLast() }
        if ends("oe") || ends("che") || ends("she") || ends("sse") || ends("xe") || ends("ie") {
            word.removeLast()
        }
        if ends("i") { word[word.count - 1] = UInt8(ascii: "y") }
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

    private static let irregular = [
        "leaves": "leaf", "loaves": "loaf", "halves": "half", "knives": "knife", "geese": "goose",
        "feet": "foot", "teeth": "tooth", "mice": "mouse", "octopuses": "octopus", "cacti": "cactus",
        "octopi": "octopus", "cactuses": "cactus", "citruses": "citrus", "crocuses": "crocus",
        "hummuses": "hummus", "tiramisus": "tiramisu", "yuzus": "yuzu", "tofus": "tofu", "fungi": "fungus",
        "gateaux": "gateau", "bayleaves": "bayleaf", "meatloaves": "meatloaf", "penknives": "penknife",
        "calves": "calf", "hooves": "hoof", "scarves": "scarf", "shelves": "shelf", "lenses": "lens",
        "thermoses": "thermos", "irises": "iris", "haggises": "haggis",
    ]
}
