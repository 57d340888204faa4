/// A recipe in Grocery's Markdown format. Its text is the truth, and any text is a recipe.
package struct Recipe: Sendable {
    package static let mostBytes = 1_000_000

    /// Byte for byte what was read.
    package let text: String

    package init(_ text: String) {
        self.text = text
    }

    /// Read as they are asked for, since a megabyte of short lines would take a hundred to hold.
    package var lines: some Sequence<RecipeLine> {
        var isFirst = true
        var sources = TextLine.all(in: text).makeIterator()
        return AnyIterator<RecipeLine> {
            guard let source = sources.next() else { return nil }
            let line = RecipeLine(source, isFirst: isFirst)
            if line.kind != .blank { isFirst = false }
            return line
        }
    }

    /// Empty if it has none.
    package var title: String {
        lines.first { $0.kind != .blank }.flatMap { $0.kind == .title ? $0.text : nil } ?? ""
    }

    /// The files that its photo lines name, once each.
    package var photoNames: [String] { lines.compactMap(\.photoName).filter { !$0.isEmpty }.withoutRepeats }

    /// The hashtags of its notes, once each, in lower case and without `#`.
    package var tags: [String] { texts(of: .note).flatMap(Hashtag.all).withoutRepeats }

    package var facts: RecipeFacts { RecipeFacts(of: lines) }

    package func texts(of kind: RecipeLine.Kind) -> [String] {
        lines.compactMap { $0.kind == kind ? $0.text : nil }
    }

    /// With each ingredient's quantities and the yield multiplied, and every other byte as it was.
    package func scaled(by factor: Fraction) -> Recipe {
        guard factor != .one else { return self }
        let facts = facts
        var scaled = ""
        for (number, line) in lines.enumerated() {
            let changes = line.ingredient?.scaling(by: factor) ?? facts.scaling(line, at: number, by: factor)
            scaled += line.source.text(making: changes)
        }
        return Recipe(scaled)
    }

    /// The text as a strict reader of the format needs it: the title first, the usual markers, and line feeds.
    package func standardText(fallbackTitle: String) -> String {
        var (text, hasBegun) = ("# " + (title.isEmpty ? fallbackTitle : title), false)
        for line in lines where hasBegun || line.kind != .blank {
            hasBegun = true
            if line.kind != .title { text += "\n" + line.standardSource }
        }
        return text
    }
}

extension [String] {
    fileprivate var withoutRepeats: [String] {
        var seen: Set<String> = []
        return filter { seen.insert($0).inserted }
    }
}
