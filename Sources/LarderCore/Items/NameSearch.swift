/// A name as someone typed or said it, to be found among the names of stores or lines.
package struct NameSearch {
    private let name: String
    private let key: String

    package init(_ name: String) {
        self.name = TypedText.tidied(name)
        key = Folding.key(self.name)
    }

    /// Those that differ only in case, accents, punctuation, spaces or number. If some differ in no more than
    /// case, it is those alone.
    package func same<Named>(among all: [Named], by name: (Named) -> String) -> [Named] {
        let letters = key.filter { $0 != " " }
        let folded = all.filter { Folding.key(name($0)).filter { $0 != " " } == letters }
        let spelled = folded.filter { name($0).lowercased() == self.name.lowercased() }
        return spelled.isEmpty ? folded : spelled
    }

    /// The same ones or else, as "Hardware store" for "hardware", those that hold it as whole words.
    package func closest<Named>(among all: [Named], by name: (Named) -> String) -> [Named] {
        let same = same(among: all, by: name)
        return same.isEmpty ? all.filter { " \(Folding.key(name($0))) ".contains(" \(key) ") } : same
    }

    /// Whether it is the last words of a name, which say what the thing is: "milk" of "oat milk".
    package func ends(_ name: String) -> Bool {
        Folding.key(name).hasSuffix(" " + key)
    }

    /// Whether a name is worth offering instead: a word of each begins alike.
    package func resembles(_ name: String) -> Bool {
        let starts = Set(key.split(separator: " ").map { $0.prefix(3) })
        return Folding.key(name).split(separator: " ").contains { starts.contains($0.prefix(3)) }
    }
}
