/// What the tagger knows of each word of a sentence, as hashes. The trainer uses these very features, so
/// any change here calls for new weights.
package struct Features {
    /// Word after word: those that weigh on its role, then those that weigh on the step from the role before.
    private let hashes: [UInt64]
    private static let (perWord, perStep) = (28, 5)
    /// A word in brackets is never part of the name.
    let isBracketed: [Bool]

    /// One word, summed up.
    private struct Traits {
        var text: UInt64 = 0, ending: UInt64 = 0, shortEnding: UInt64 = 0, beginning: UInt64 = 0
        var shape: UInt64 = 0, gap: UInt64 = 9

        /// What lies past either end of the sentence.
        init() {}

        init(_ word: Word, in tokens: Tokens) {
            let hasNumber = tokens[word.tokens].contains { $0.kind == .number }
            var bytes = ArraySlice(word.text.utf8)
            if hasNumber { bytes.removeAll { $0 <= UInt8(ascii: "9") } }
            while bytes.count > 1, bytes.last == UInt8(ascii: ".") || bytes.last == UInt8(ascii: "*") {
                bytes.removeLast()
            }
            (text, beginning) = (hash(bytes), hash(bytes.prefix(4)))
            (ending, shortEnding) = (hash(bytes.suffix(3)), hash(bytes.suffix(2)))
            let isCapitalized = tokens.typed(word.tokens.prefix(1)).utf8.first != word.text.utf8.first
            shape = hasNumber ? 1 : (isCapitalized ? 2 : 4) + (word.tokens.count > 1 ? 1 : 0)
            gap = UInt64(word.gap.rawValue) + (word.isBracketed ? 10 : 0)
        }
    }

    package init(_ sentence: Sentence) {
        let words = sentence.words
        let edge = [Traits(), Traits()]
        let traits = edge + words.map { Traits($0, in: sentence.tokens) } + edge
        let unit =
            sentence.found.map { $0.amount.measure.unit.map { hash($0.standard.rawValue.utf8) } ?? 1 } ?? 0
        let isPacked: UInt64 = sentence.found?.amount.measure.unit?.kind == .container ? 1 : 0
        isBracketed = words.map(\.isBracketed)
        var hashes = [UInt64](repeating: 0, count: words.count * (Self.perWord + Self.perStep))
        // The phrase: how many came before it, where it starts and ends, and its latest linking word.
        var (phrase, start, end, link): (UInt64, Int, Int, UInt64) = (0, 0, 0, 0)
        var linkHadNumber: UInt64 = 0
        for (index, word) in words.enumerated() {
            let (before2, before, own) = (traits[index], traits[index + 1], traits[index + 2])
            let (after, after2) = (traits[index + 3], traits[index + 4])
            if word.gap != .space {
                (start, link, linkHadNumber) = (index, 0, 0)
                end = words[(index + 1)...].firstIndex { $0.gap != .space } ?? words.count
                if index > 0, !word.isBracketed, word.gap != .bracket { phrase = min(phrase + 1, 3) }
            }
            let (first, last) = (traits[start + 2], traits[end + 1])
            let (done, left) = (UInt64(min(index - start, 4)), UInt64(min(end - index, 5)))
            let isFinal: UInt64 = end == words.count ? 1 : 0
            // Each is hashed with its place among the word's, so that equal values of two features differ.
            var place = 0
            @inline(__always) func add(_ first: UInt64, _ second: UInt64 = 0, _ third: UInt64 = 0) {
                hashes[index * (Self.perWord + Self.perStep) + place] = mix(
                    mix(mix(UInt64(place + 1), first), second), third)
                place += 1
            }
            add(phrase, done, left)
            add(own.text)
            add(own.text, phrase)
            add(own.text, isPacked, phrase)
            add(own.text, unit)
            add(own.text, own.gap, after.gap)
            add(own.text, own.shape, before.shape)
            add(own.text, link)
            add(own.text, last.text)
            add(own.ending, phrase)
            add(own.beginning)
            add(own.shortEnding, after.gap, own.gap)
            add(own.shape, before.shape, after.shape)
            add(before.text, own.gap)
            add(after.text, after.gap)
            add(before2.text)
            add(after2.text, after2.gap)
            add(before.text, own.text)
            add(own.text, after.text)
            add(own.text, after2.text)
            add(own.text, after.shortEnding, after.gap)
            add(own.text, after.shape, left)
            add(own.shortEnding, after.text)
            add(own.shortEnding, before.shortEnding, after.shortEnding)
            add(first.text, phrase)
            add(last.text, phrase)
            add(last.shortEnding, phrase, isFinal)
            add(link, linkHadNumber, phrase)
            // The step's.
            add(own.gap, phrase)
            add(own.text, own.gap)
            add(before.text, own.gap)
            add(own.shortEnding, own.gap, after.gap)
            add(own.shape, own.gap, link)
            if Self.links.contains(word.text) { (link, linkHadNumber) = (own.text, after.shape == 1 ? 1 : 0) }
        }
        self.hashes = hashes
    }

    private static let links: Set = [
        "or", "and", "for", "to", "plus", "with", "in", "into", "from", "such", "like", "if", "at", "of",
        "as",
    ]

    package func ofWord(_ index: Int) -> ArraySlice<UInt64> {
        let start = index * (Self.perWord + Self.perStep)
        return hashes[start..<start + Self.perWord]
    }

    package func ofStep(to index: Int) -> ArraySlice<UInt64> {
        let start = ofWord(index).endIndex
        return hashes[start..<start + Self.perStep]
    }
}

/// Unlike Swift's own hashes, these are the same in every run.
private func hash(_ bytes: some Sequence<UInt8>) -> UInt64 {
    bytes.reduce(7) { mix($0, UInt64($1)) }
}

private func mix(_ state: UInt64, _ value: UInt64) -> UInt64 {
    let product = (state &* 31 ^ value) &* 0x9E37_79B9_7F4A_7C15
    return product ^ product >> 29
}
