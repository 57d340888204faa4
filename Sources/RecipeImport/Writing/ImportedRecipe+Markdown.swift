import LarderCore

extension ImportedRecipe {
    /// In Grocery's format and the source's order. `photoNames` are the stored photos, the main one first.
    package func markdown(photoNames: [String]) -> String {
        if let original { return original }
        let name = TypedText.tidied(title)
        let photos = photoNames.map { "![](\(TypedText.tidied($0)))" }
        var blocks = ["# " + (name.isEmpty ? "Untitled" : name)] + openingNotes + photos.prefix(1)
        let language = Language(of: steps.prefix(3) + ingredients + steps.dropFirst(3))
        var followsIngredient = false
        for element in elements {
            guard let line = element.line(in: language) else { continue }
            let isIngredient = line.utf8.first == UInt8(ascii: "-")
            if isIngredient, followsIngredient {
                blocks[blocks.count - 1] += "\n" + line
            } else {
                blocks.append(line)
            }
            followsIngredient = isIngredient
        }
        blocks += photos.dropFirst()
        if let source = source.map(TypedText.tidied), !source.isEmpty { blocks.append("> Source: " + source) }
        return blocks.joined(separator: "\n\n") + "\n"
    }

    /// The summary, and then the facts.
    private var openingNotes: [String] {
        let (summary, facts) = (TypedText.tidied(summary ?? ""), factSentences.joined(separator: " "))
        var notes = [summary, ([facts] + hashtags).filter { !$0.isEmpty }.joined(separator: " ")]
        // The first mention counts, so a summary's "ready in 10 minutes" must not stand before the real time.
        if !summary.isEmpty, !facts.isEmpty {
            let (told, known) = (Recipe("> " + summary).facts, Recipe("> " + facts).facts)
            let timeDiffers = told.minutes != nil && known.minutes != nil && told.minutes != known.minutes
            if timeDiffers || told.yield != nil && known.yield != nil {
                notes = [facts + " " + summary, hashtags.joined(separator: " ")]
            }
        }
        return notes.filter { !$0.isEmpty }.map { "> " + $0 }
    }
}

extension ImportedRecipe.Element {
    /// Nil if it has nothing to say.
    fileprivate func line(in language: Language) -> String? {
        switch self {
        case .ingredient(let text):
            return RecipeLine.ingredient(text, in: language)
        case .step(let text):
            let line = RecipeLine.step(text)
            return line.isEmpty ? nil : line
        case .header(let text):
            let tidy = TypedText.tidied(text)
            let name = tidy.last == ":" ? TypedText.tidied(String(tidy.dropLast())) : tidy
            return name.isEmpty ? nil : "## " + name
        case .note(let text):
            let tidy = TypedText.tidied(text)
            return tidy.isEmpty ? nil : "> " + tidy
        }
    }
}
