/// Finds where steps name ingredients.
struct MentionFinder {
    let steps: [Prose]
    let sought: [Sought]
    let language: Language
    /// Where each word stands.
    private var index: [String: [(step: Int, word: Int)]] = [:]

    private static let mostPerWord = 40

    init(steps: [Prose], sought: [Sought], in language: Language) {
        (self.steps, self.sought, self.language) = (steps, sought, language)
        for (step, prose) in steps.enumerated() {
            for (word, found) in prose.words.enumerated()
            where index[found.key]?.count ?? 0 < Self.mostPerWord {
                index[found.key, default: []].append((step, word))
            }
        }
    }

    /// For each ingredient, in the order of the text. Words that fit another ingredient better are left out.
    var mentions: [[Mention]] {
        let vocabulary =
            language == .english
            ? []
            : index.keys.filter { !KitchenWords.particles.contains($0) }.sorted().prefix(2000).map {
                ($0, Array($0.utf8))
            }
        let all = sought.indices.map { candidates(for: $0, vocabulary: vocabulary) }
        var best: [[Int]: (fit: Int, count: Int)] = [:]
        for mention in all.joined() {
            for word in mention.span {
                let held = best[[mention.step, word]] ?? (0, 0)
                if mention.fit >= held.fit {
                    best[[mention.step, word]] = (mention.fit, mention.fit == held.fit ? held.count + 1 : 1)
                }
            }
        }
        return all.map { own in
            own.compactMap { mention in
                var mention = mention
                let rivals = mention.span.compactMap { best[[mention.step, $0]] }
                guard let last = rivals.last, rivals.contains(where: { $0.fit == mention.fit }) else {
                    return nil
                }
                mention.isContested = last.count > 1 && rivals.allSatisfy { $0.count > 1 }
                return mention
            }
        }
    }

    private func candidates(for ingredient: Int, vocabulary: [(String, [UInt8])]) -> [Mention] {
        var found: [Mention] = []
        for name in sought[ingredient].names {
            // The steps' words for the name's words.
            var said = Dictionary(name.words.map { ($0, (word: $0, likeness: Stems.Likeness.same)) }) {
                one, _ in one
            }
            for noun in name.nouns.prefix(4) {
                let bytes = Array(noun.utf8)
                for (key, other) in vocabulary where said[key] == nil {
                    said[key] = Stems.likeness(of: other, to: bytes).map { (noun, $0) }
                }
            }
            let starts = said.filter { name.nouns.contains($0.value.word) }.keys.sorted().flatMap {
                index[$0] ?? []
            }
            for (step, word) in starts.prefix(2 * Self.mostPerWord) {
                let span = span(around: word, in: steps[step]) { said[$0] != nil }
                let matched = span.compactMap { said[steps[step][$0]] }
                var mention = Mention(ingredient: ingredient, step: step, span: span, force: .named)
                guard judge(&mention, as: name, matched: matched.map(\.word)) else { continue }
                if matched.allSatisfy({ $0.likeness == .part }) { mention.fit -= 5 }
                found.append(mention)
            }
        }
        // Of those that overlap, the best.
        var kept: [Mention] = []
        for mention in found.sorted(by: { ($0.step, $0.span.lowerBound) < ($1.step, $1.span.lowerBound) }) {
            if let last = kept.last, last.step == mention.step, last.span.overlaps(mention.span) {
                if mention.fit > last.fit { kept[kept.count - 1] = mention }
            } else {
                kept.append(mention)
            }
        }
        return Array(kept.prefix(Self.mostPerWord))
    }

    /// The neighbouring words that belong to the name too, across the "de" of "huile de sésame".
    private func span(around word: Int, in step: Prose, belongs: (String) -> Bool) -> Range<Int> {
        func end(_ direction: Int) -> Int {
            var end = word
            for _ in 0..<5 {
                let next = step.key(direction, from: end)
                if belongs(next) {
                    end += direction
                } else if ["of", "de", "d", "dy"].contains(next), belongs(step.key(2 * direction, from: end))
                {
                    end += 2 * direction
                }
            }
            return end
        }
        return end(-1)..<end(1) + 1
    }

    /// Sets its fit and force. False if it is no mention at all.
    private func judge(_ mention: inout Mention, as name: Sought.Name, matched: [String]) -> Bool {
        let (thing, words) = (sought[mention.ingredient], Set(matched))
        let isWhole = words.isSuperset(of: name.nouns)
        if name.isSynonym, !isWhole { return false }
        let head = (language == .english ? name.nouns.last : name.nouns.first) ?? ""
        let hasForm = name.nouns.count > 1 && KitchenWords.forms.contains(head)
        let isMeant =
            words.contains(head) || language == .other
            || hasForm
                && !words.isSubset(
                    of: KitchenWords.forms.subtracting(["pepper", "rice", "bread", "steak", "sausage"]))
        // "Garlic" is garlic before it is garlic powder, but "oil" may be any oil.
        let rank = words.contains(head) || isMeant && KitchenWords.parts.contains(head) ? 6 : isMeant ? 4 : 2
        mention.fit = 10 * words.count + rank - (name.isSynonym ? 3 : 0)
        let usage = Usage(of: mention.span, in: steps[mention.step])
        if language == .english {
            if usage.isVerb, !["butter", "oil", "flour"].contains(head) { return false }
            if words == ["pepper"], usage.isSeasoning != (thing.shelf?.name == "salt and pepper") {
                mention.fit -= 3
                if usage.isSeasoning { mention.force = .passing }
            }
            if usage.namesOtherThing(than: thing) {
                (mention.force, mention.fit) = (.passing, mention.fit - 1)
            }
            if !isWhole, words.isSubset(of: KitchenWords.vagueHeads), !usage.follows(number: thing.number) {
                mention.force = min(mention.force, .implied)
            }
            // "Dijon" is the mustard, but "chicken" is a thing of its own and no stock.
            if !isMeant {
                let shelf =
                    Lexicon.standard.contains(key: matched.joined())
                    ? Item(named: matched.joined(separator: " ")).shelf : thing.shelf
                if shelf != thing.shelf { mention.force = .passing }
            }
        }
        let isForGreasing = thing.words.contains { $0.hasPrefix("greas") } && !thing.words.contains("plus")
        if usage.isAside || usage.isExcepted || usage.isGreasing && !isForGreasing {
            mention.force = .passing
        }
        return true
    }
}
