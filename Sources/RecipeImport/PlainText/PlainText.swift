import LarderCore

/// A line of a pasted text, with what it seems to be. People can correct the kind.
package struct GuessedLine: Codable, Equatable, Sendable {
    package enum Kind: String, Codable, CaseIterable, Sendable {
        case title, description, header, ingredient, step, note, skip
    }

    package var kind: Kind
    package var text: String

    package init(kind: Kind, text: String) {
        (self.kind, self.text) = (kind, text)
    }
}

/// A recipe in no format: an e-mail, a note, a page's text or ordinary Markdown.
package enum PlainText {
    /// More than a recipe has, with a long page round it. What follows is one skipped line.
    private static let mostLines = 3000

    /// Every word of the text is in one of the lines. Wrapped lines are joined, and markers are taken off.
    package static func guess(_ text: String) -> [GuessedLine] {
        let matter = FrontMatter(of: SourceText.lines(of: text))
        let fields = matter.fields.map { field -> GuessedLine in
            switch LabelledFact(label: field.key, value: field.text) {
            case .title(let text)?: GuessedLine(kind: .title, text: text)
            case .summary(let text)?: GuessedLine(kind: .description, text: text)
            case let fact: GuessedLine(kind: fact == nil ? .skip : .note, text: "\(field.key): \(field.text)")
            }
        }
        let lines = PastedLine.joiningWrapped(PastedLine.all(in: Array(matter.body.prefix(mostLines))))
        let rest = TypedText.tidied(matter.body.dropFirst(mostLines).joined(separator: " "))
        return fields + LineKinds(of: lines, knownTitle: fields.first { $0.kind == .title }?.text).guesses
            + (rest.isEmpty ? [] : [GuessedLine(kind: .skip, text: rest)])
    }

    /// A note that only gives the yield, a time, tags or the source fills that field.
    package static func recipe(from lines: [GuessedLine]) -> ImportedRecipe {
        var recipe = untitledRecipe(from: lines)
        if recipe.title.isEmpty { recipe.title = SourceText.title(fromFileName: nil) }
        return recipe
    }

    /// Its title is empty if no line gives one.
    static func untitledRecipe(from lines: [GuessedLine]) -> ImportedRecipe {
        let lines = lines.map { (kind: $0.kind, text: TypedText.tidied($0.text)) }.filter { !$0.text.isEmpty }
        var recipe = ImportedRecipe(title: lines.first { $0.kind == .title }?.text ?? "")
        for (kind, text) in lines {
            switch kind {
            case .title: if text != recipe.title { recipe.elements.append(.header(text)) }
            case .description: if !recipe.take(.summary(text)) { recipe.elements.append(.note(text)) }
            case .header: recipe.elements.append(.header(String(text.dropLast(text.hasSuffix(":") ? 1 : 0))))
            case .ingredient: recipe.elements.append(.ingredient(text))
            case .step: recipe.elements.append(.step(text))
            case .note:
                let facts = LabelledFact.all(in: text) ?? SectionHeading(text)?.facts
                if facts?.allSatisfy({ recipe.take($0) }) != true { recipe.elements.append(.note(text)) }
            case .skip: break
            }
        }
        return recipe
    }
}
