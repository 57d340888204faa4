/// Mends one misspelled word of a name. The shorter a word, the likelier it is that a near miss is
/// another real word, so the fewer slips it is allowed.
struct Typos {
    let index: ClueIndex

    private static let letters = UInt8(ascii: "a")...UInt8(ascii: "z")
    private static let vowels = Array("aeiouy".utf8)

    /// The name with its last unknown word that is a slip away from a known one put right.
    func corrected(_ words: Words) -> Words? {
        for position in words.indices.reversed().prefix(3) {
            let word = Array(words[position])
            guard (4...20).contains(word.count), word.allSatisfy(Self.letters.contains),
                index.clues(for: Fingerprint(word)).isEmpty
            else { continue }
            // A word may be known only after the one before it: "maris pipr".
            let before = position > 0 ? words[position - 1] : []
            let spelling = firstSpelling(near: word) { guess in
                var pair = Fingerprint(before)
                pair.append(guess)
                return index.thing(pair) != nil || index.thing(Fingerprint(guess)) != nil
            }
            if let spelling { return words.replacing(at: position, with: spelling) }
        }
        return nil
    }

    /// Tries the commonest slips first. None touches the first letter.
    private func firstSpelling(near word: [UInt8], where isKnown: ([UInt8]) -> Bool) -> [UInt8]? {
        var guess = word
        /// Whether `base` is known with `range` replaced by no letter, one or two.
        func fits(_ base: [UInt8], _ range: Range<Int>, _ first: UInt8? = nil, _ second: UInt8? = nil) -> Bool
        {
            guess.removeAll(keepingCapacity: true)
            guess += base[..<range.lowerBound]
            if let first { guess.append(first) }
            if let second { guess.append(second) }
            guess += base[range.upperBound...]
            return isKnown(guess)
        }
        let places = word.indices.dropFirst()
        let inner = places.dropLast()
        // Swapped: "mlik".
        for at in inner where fits(word, at..<at + 2, word[at + 1], word[at]) { return guess }
        // Doubled wrongly: "bannana", "brocolli".
        for at in inner where word[at] == word[at + 1] {
            if fits(word, at..<at + 1) { return guess }
            let single = guess
            for other in inner.dropLast() where fits(single, other..<other, single[other]) { return guess }
        }
        // Left out: "chese".
        for at in places where word.count >= 5 {
            for letter in Self.letters where fits(word, at..<at, letter) { return guess }
        }
        // An unstressed vowel spelled by ear: "lettace". Another first vowel makes another word: "better".
        for at in places.dropFirst() where word.count >= 6 && Self.vowels.contains(word[at]) {
            for vowel in Self.vowels where fits(word, at..<at + 1, vowel) { return guess }
        }
        // Any wrong letter inside a long word: "asparafus".
        for at in inner where word.count >= 8 {
            for letter in Self.letters where fits(word, at..<at + 1, letter) { return guess }
        }
        // One too many: "onioin".
        for at in inner where word.count >= 6 && fits(word, at..<at + 1) { return guess }
        return nil
    }
}
