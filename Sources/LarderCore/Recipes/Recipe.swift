/// A recipe in Grocery's Markdown format. Its text is the truth, and any text is a recipe.
package struct Recipe: Sendable {
    package static let mostBytes = 1_000_000

    package let lines: [RecipeLine]

    package init(_ text: String) {
        var isFirst = true
        lines = TextLine.all(in: text).map { source in
            let line = RecipeLine(source, isFirst: isFirst)
            if line.kind != .blank { isFirst = false }
            return line
        }
    }

    /// Byte for byte what was read.
    package var text: String { TextLine.joined(lines.map(\.source)) }

    /// Empty if it has none.
    package var title: String { lines.first { $0.kind == .title }?.text ?? "" }

    /// The files that its photo lines name, once each.
    package var photoNames: [String] { lines.compactMap(\.photoName).filter { !$0.isEmpty }.withoutRepeats }

    /// The hashtags of its notes, once each, in lower case and without `#`.
    package var tags: [String] { texts(of: .note).flatMap(Hashtag.all).withoutRepeats }

    package var facts: RecipeFacts { RecipeFacts(of: lines) }

    package func texts(of kind: RecipeLine.Kind) -> [String] {
        lines.filter { $0.kind == kind }.map(\.text)
    }

    /// With each ingredient's quantities multiplied, and every other byte as it was.
    package func scaled(by factor: Fraction) -> Recipe {
        let scaled = lines.map { line in
            guard let ingredient = line.ingredient, let (range, text) = ingredient.scaling(by: factor) else {
                return line.source
            }
            var source = line.source
            source.content = source.content[..<range.lowerBound] + text + source.content[range.upperBound...]
            return source
        }
        return Recipe(TextLine.joined(scaled))
    }

    /// The text as a strict reader of the format needs it: the title first, the usual markers, and line feeds.
    package func standardText(fallbackTitle: String) -> String {
        let rest = lines.drop { $0.kind == .blank }
        let body = rest.dropFirst(rest.first?.kind == .title ? 1 : 0).map(\.standardSource)
        return (["# " + (title.isEmpty ? fallbackTitle : title)] + body).joined(separator: "\n")
    }
}

extension [String] {
    fileprivate var withoutRepeats: [String] {
        var seen: Set<String> = []
        return filter { seen.insert($0).inserted }
    }
}
