import LarderCore

/// Prose with its ingredients, cookware and timers marked in it.
enum Cooklang {
    private static let bracedMark = TextPattern(
        #"(?<![\w@])(@[^\s@#~{}][^@#~{}();]{0,60}|~[\w ]{0,40})\{[^{}:;]{0,60}\}"#)
    private static let bareMark = TextPattern(#"(^|\s)@\p{L}+(?![\w.]*[\d_.]\w)"#)
    private static let oldMetadata = TextPattern(#"^>> ?([^:]{1,60}):"#)

    static func hasBracedMark(_ lines: [String]) -> Bool {
        lines.contains { line in
            line.utf8.contains(UInt8(ascii: "{"))
                && line.split(separator: "}").contains { bracedMark.matches($0.suffix(200) + "}") }
        }
    }

    /// Cooklang has no list of ingredients, as a message that mentions @someone has.
    static func listsAmounts(_ lines: [String]) -> Bool {
        lines.count { $0.first?.isNumber == true && !$0.contains("@") } > 1
    }

    /// Marks such as "@salt" in a third of its lines.
    static func hasBareMarks(_ lines: [String]) -> Bool {
        let body = FrontMatter(of: lines).body.map(TypedText.tidied).filter { !$0.isEmpty }
        return body.count(where: bareMark.matches) * 3 >= max(body.count, 1)

    }

    /// Each ingredient stands above the step that names it.
    static func recipe(in lines: [String]) -> ImportedRecipe {
        let matter = FrontMatter(of: lines)
        var recipe = ImportedRecipe(title: "")
        for field in matter.fields { recipe.take(field) }
        var (paragraph, isNote) = ([String](), false)
        func endParagraph() {
            let text = paragraph.joined(separator: " ")
            if !text.isEmpty { recipe.elements += isNote ? [.note(text)] : CooklangStep(text).elements }
            paragraph = []
        }
        for line in withoutComments(matter.body) {
            if let (groups, value) = oldMetadata.match(line) {
                endParagraph()
                let value = TypedText.tidied(value)
                // A key in brackets is a setting for a parser.
                if groups[1].hasPrefix("[") || value.isEmpty { continue }
                recipe.take(FrontMatter.Field(key: TypedText.tidied(groups[1]), values: [value]))
            } else if line.isEmpty || line.hasPrefix("=") {
                endParagraph()
                let name = TypedText.tidied(line.split(separator: "=").joined(separator: "="))
                if !name.isEmpty { recipe.elements.append(.header(name)) }
            } else {
                if line.hasPrefix(">") != isNote { endParagraph() }
                isNote = line.hasPrefix(">")
                let breaks = line.hasSuffix("\\")
                paragraph.append(
                    TypedText.tidied(String(line.dropFirst(isNote ? 1 : 0).dropLast(breaks ? 1 : 0))))
            }
        }
        endParagraph()
        return recipe
    }

    /// Tidied. A line that is all comment goes, so that it does not end a step.
    private static func withoutComments(_ lines: [String]) -> [String] {
        let lastClosing = lines.lastIndex { $0.contains("-]") } ?? -1
        var isHidden = false
        return lines.enumerated().compactMap { number, line in
            var (kept, rest, wasHidden) = ("", line[...], isHidden)
            while let first = rest.first {
                if isHidden {
                    isHidden = !rest.hasPrefix("-]")
                    rest = rest.dropFirst(isHidden ? 1 : 2)
                } else if rest.hasPrefix("[-"), number <= lastClosing {
                    (isHidden, wasHidden, rest) = (true, true, rest.dropFirst(2))
                } else if first == "-" {
                    let dashes = rest.prefix { $0 == "-" }
                    if dashes.count == 2, kept.last != "\\" { break }
                    kept += dashes
                    rest = rest[dashes.endIndex...]
                } else {
                    kept.append(rest.removeFirst())
                }
            }
            kept = TypedText.tidied(kept)
            return kept.isEmpty && (wasHidden || !rest.isEmpty) ? nil : kept
        }
    }
}
