extension ImportedRecipe.Element {
    var wording: String {
        switch self {
        case .header(let text), .ingredient(let text), .step(let text), .note(let text): text
        }
    }

    var isHeading: Bool { if case .header = self { true } else { false } }

    static func heading(_ text: String) -> Self {
        .header(text.trimmingCharacters(in: .init(charactersIn: " :：*")))
    }

    /// Markup has no place for headings among ingredients, so sites list them as ingredients.
    static func amongIngredients(_ line: String) -> Self {
        let text = line.withoutBullet
        let unmarked = text.drop { $0 == "#" }
        if text.hasPrefix("#"), unmarked.hasPrefix(" ") { return .heading(String(unmarked)) }
        let isMarked = text.hasSuffix(":") || text.lowercased().hasPrefix("for the ") && !text.holds(":")
        return isMarked && text.isLabel && !text.startsWithNumeral ? .heading(text) : .ingredient(text)
    }

    /// Without its number, and nil if that was all.
    static func amongSteps(_ line: String) -> Self? {
        let text = line.withoutBullet.withoutStepNumber
        guard text.unicodeScalars.contains(where: \.properties.isAlphabetic) else { return nil }
        return text.hasSuffix(":") && text.isLabel ? .heading(text) : .step(text)
    }
}

extension String {
    /// Short enough for a heading, and no sentence.
    var isLabel: Bool { utf8.count < 120 && !endsSentence && (1...8).contains(terms.count) }

    var withoutBullet: String { ["- ", "* ", "– "].contains(where: hasPrefix) ? String(dropFirst(2)) : self }

    /// Its lines, and "1. Chop. 2. Fry." as two.
    var numberedParts: [String] {
        var (parts, next) = ([String](), 2)
        let isNumbered = hasPrefix("1.") || hasPrefix("1)")
        for line in split(separator: "\n") {
            parts.append("")
            for word in line.split(separator: " ") {
                if isNumbered, word.hasPrefix("\(next).") || word.hasPrefix("\(next))"),
                    String(word).withoutStepNumber != word
                {
                    parts.append("")
                    next += 1
                }
                parts[parts.count - 1] += word + " "
            }
        }
        return parts.compactMap(\.squeezed.nonEmpty)
    }

    var withoutStepNumber: String {
        guard utf8.prefix(16).contains(where: { $0 >= 0x30 && $0 <= 0x39 }) else { return self }
        let word = prefix(while: \.isLetter)
        guard word.isEmpty || Vocabulary.step.contains(word.lowercased()) else { return self }
        let rest = dropFirst(word.count).drop { $0 == " " }
        let digits = rest.prefix { $0.isASCII && $0.isNumber }
        let after = rest.dropFirst(digits.count)
        let isMarked =
            after.first.map(".)、".contains) == true && !String(after.dropFirst().prefix(1)).startsWithNumeral
        guard (1...2).contains(digits.count), isMarked || !word.isEmpty else { return self }
        return String(after.drop { " .)、:-–—".contains($0) })
    }
}

extension [ImportedRecipe.Element] {
    /// A bare number before a step could be an amount, but not if they count up from 1.
    var withoutCounting: Self {
        let steps = filter { !$0.isHeading }
        guard steps.count > 1, steps.enumerated().allSatisfy({ $1.wording.hasPrefix("\($0 + 1) ") }) else {
            return self
        }
        return map { $0.isHeading ? $0 : .step(String($0.wording.drop { $0 != " " }.dropFirst())) }
    }
}
