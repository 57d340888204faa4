/// What the words around a name say about it.
struct Usage {
    private let span: Range<Int>
    private let step: Prose
    /// The words before it in its sentence.
    private let lead: [String]
    private let before: String
    private let after: String

    init(of span: Range<Int>, in step: Prose) {
        (self.span, self.step) = (span, step)
        lead = step.lead(to: span.lowerBound).map(\.key)
        (before, after) = (step.key(-1, from: span.lowerBound), step.key(1, from: span.upperBound - 1))
    }

    /// "Cream the butter".
    var isVerb: Bool {
        span.count == 1 && KitchenWords.verbs.contains(step[span.lowerBound])
            && (KitchenWords.articles.contains(after)
                && ["", "and", "then", "lightly", "generously"].contains(before)
                || lead.isEmpty && !["", "and", "is", "should", "will"].contains(after))
    }

    /// "While the rice cooks", "water for the pasta".
    var isAside: Bool {
        let near = (1...3).map { step.key(-$0, from: span.lowerBound) }
        return near.prefix { $0 != "and" && !KitchenWords.adding.contains($0) }.contains(
            where: KitchenWords.asides.contains)
            || near.starts(with: ["the", "for"]) && lead.count > 2
    }

    /// "Everything but the parsley".
    var isExcepted: Bool {
        guard let word = lead.suffix(10).lastIndex(where: KitchenWords.exceptions.contains) else {
            return false
        }
        let isOfAll = lead[..<word].contains {
            $0 == "everything" || KitchenWords.all.contains($0)
                || KitchenWords.ingredients.contains($0)
        }
        return isOfAll && !lead[word...].contains { KitchenWords.adding.contains($0) || $0 == "then" }
    }

    /// "Butter a tin", "grease a tin with butter".
    var isGreasing: Bool {
        guard ["butter", "oil", "flour"].contains(step[span.upperBound - 1]) else { return false }
        let isOnVessel =
            lead.contains(where: KitchenWords.vessels.contains)
            && lead.contains { ["dust", "spray", "line"].contains($0) }
        return lead.suffix(10).contains("grease") || isOnVessel && before == "with"
            || isVerb
                && step.words[span.upperBound...].prefix(9).contains { KitchenWords.vessels.contains($0.key) }
    }

    /// Whether something is done with it that brings it in, as "add" does and "shape" does not.
    var isAdded: Bool { lead.contains(where: KitchenWords.adding.contains) }

    var isServed: Bool {
        lead.contains { KitchenWords.serving.contains($0) || ["top", "sprinkle", "scatter"].contains($0) }
    }

    /// Whether "pepper" is the spice.
    var isSeasoning: Bool {
        !step.words[span.upperBound - 1].isPlural
            && (lead.suffix(6).contains {
                ["salt", "season", "ground", "pinch", "teaspoon", "tsp"].contains($0)
            }
                || step.words[span.upperBound...].prefix(2).contains { ["salt", "taste"].contains($0.key) })
    }

    /// "Both sugars".
    var isPlural: Bool { step.words[span.upperBound - 1].isPlural }

    func follows(number: String?) -> Bool {
        number != nil && step.lead(to: span.lowerBound, most: 4).last(where: \.isNumber)?.key == number
    }

    /// "Peanut butter" for butter, and "the egg mixture" for eggs.
    func namesOtherThing(than thing: Sought) -> Bool {
        let (first, last) = (step[span.lowerBound], step[span.upperBound - 1])
        if !after.isEmpty, !thing.words.contains(after), !KitchenWords.parts.contains(after) {
            if KitchenWords.products.contains(after) { return true }
            if !KitchenWords.particles.contains(after), isOther(last + " " + after, than: thing) {
                return true
            }
        }
        if last == "water", lead.suffix(4).contains("drain") { return true }
        if last == "water", ["pasta", "cooking"].contains(before) { return !thing.words.contains(before) }
        guard !before.isEmpty, !thing.words.contains(before), !KitchenWords.particles.contains(before),
            !KitchenWords.descriptors.contains(before), lead.count > 1
        else { return false }
        return isOther(before + " " + first, than: thing)
    }

    private func isOther(_ name: String, than thing: Sought) -> Bool {
        Lexicon.standard.contains(key: name) && Item(named: name).category != thing.shelf?.category
    }
}
