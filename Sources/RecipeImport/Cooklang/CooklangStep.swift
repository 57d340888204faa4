import LarderCore

/// One paragraph of Cooklang, with its marks read.
struct CooklangStep {
    private var ingredients: [String] = []
    private var text = ""
    private var rest: Substring

    /// How far a name, an amount or a preparation is looked for.
    private static let reach = 200

    var elements: [ImportedRecipe.Element] {
        let step = TypedText.tidied(text)
        return ingredients.map { .ingredient($0) } + (step.isEmpty ? [] : [.step(step)])
    }

    init(_ paragraph: String) {
        rest = paragraph[...]
        while let character = rest.popFirst() {
            if character == "\\", let escaped = rest.first, "@#~{}-[>=".contains(escaped) {
                text.append(rest.removeFirst())
            } else if !"@#~".contains(character) || !read(after: character) {
                text.append(character)
            }
        }
    }

    /// False, with nothing read, if the mark is ordinary text.
    private mutating func read(after mark: Character) -> Bool {
        let modifiers = mark == "~" ? "" : rest.prefix(3).prefix { "@&?+-".contains($0) }
        let start = rest.dropFirst(modifiers.count)
        guard start.first?.isWhitespace == false else { return false }
        var (name, amount, after) = (start.prefix(0), "", start)
        if let braced = Self.braced(start), mark == "~" || !braced.name.isEmpty {
            (name, amount, after) = (braced.name, Self.amount(braced.inside), braced.rest)
        } else {
            name = start.prefix { !$0.isWhitespace && !$0.isPunctuation && $0 != "~" }
            after = start[name.endIndex...]
            // An e-mail address, "~5 minutes" and "tip #2" mark nothing.
            let isInWord = text.last?.isLetter == true || text.last?.isNumber == true
            guard !name.isEmpty, !isInWord, mark == "@" || name.first?.isNumber == false else { return false }
        }
        rest = after
        // "@./sauces/Pesto{}" is another recipe, and "@white wine|wine{}" has a shorter name for the step.
        if name.hasPrefix("./") || name.hasPrefix("../") { name = name.split(separator: "/").last ?? name }
        let names = name.split(separator: "|").map { TypedText.tidied(String($0)) }
        let (listed, shown) = (names.first ?? "", names.last ?? "")
        if mark == "~" {
            let label = shown.isEmpty ? "" : " [\(TypedText.capitalized(shown[...]))]"
            text += amount.isEmpty ? shown : Self.duration(amount) + label
            return true
        }
        text += shown
        guard mark == "@" else { return true }
        let remarks = [preparation(), modifiers.contains("?") ? "optional" : nil].compactMap { $0 }
        // "@&flour" is flour that was listed before, unless it asks for more.
        if !modifiers.contains("&") || !amount.isEmpty {
            ingredients.append(([TypedText.tidied("\(amount) \(listed)")] + remarks).joined(separator: ", "))
        }
        return true
    }

    private static func braced(_ text: Substring) -> (name: Substring, inside: Substring, rest: Substring)? {
        let near = text.prefix(reach)
        guard let open = near.firstIndex(where: "@#~{".contains), near[open] == "{",
            let close = near[open...].firstIndex(of: "}")
        else { return nil }
        return (near[..<open], near[open..<close].dropFirst(), text[close...].dropFirst())
    }

    private mutating func preparation() -> String? {
        guard rest.first == "(", let close = rest.prefix(Self.reach).firstIndex(of: ")") else { return nil }
        let words = TypedText.tidied(String(rest[..<close].dropFirst()))
        rest = rest[close...].dropFirst()
        return words.isEmpty ? nil : words
    }

    /// "=1 / 2 %cup" is "1/2 cup". The "=" and the older "*" say how it scales, and "|" gives other sizes.
    private static func amount(_ inside: Substring) -> String {
        let parts = inside.split(separator: "%", maxSplits: 1, omittingEmptySubsequences: false)
        let quantity = (parts.first ?? "").prefix { $0 != "|" }.filter { $0 != "=" && $0 != "*" }
        let number = quantity.split(separator: "/").map { TypedText.tidied(String($0)) }.joined(
            separator: "/")
        return TypedText.tidied(number + " " + parts.dropFirst().joined())
    }

    /// With a unit that a timer in a step can have.
    private static func duration(_ amount: String) -> String {
        if amount.last?.isNumber == true { return amount + " minutes" }
        guard let unit = [" m": " minutes", " s": " seconds"][amount.suffix(2)] else { return amount }
        return amount.dropLast(2) + unit
    }
}
