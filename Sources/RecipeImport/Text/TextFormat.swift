import LarderCore

/// The format of a text that holds one recipe.
enum TextFormat: Equatable {
    case grocery, cooklang, plain
    /// Only reading it shows that it is one.
    case recipeMD(ImportedRecipe)

    /// A mark that only one format has decides. Then the file's name does, and then the text's shape.
    init(of lines: [String], fileName: String?) {
        let suffix = fileName?.split(separator: ".").last?.lowercased()
        let written = Recipe(lines.joined(separator: "\n"))
        let bulleted = written.texts(of: .ingredient)
        let barred = bulleted.count { $0.utf8.contains(UInt8(ascii: "|")) }
        let isTitled = lines.lazy.map(TypedText.tidied).first { !$0.isEmpty }?.hasPrefix("#") == true
        if barred * 2 > bulleted.count
            || bulleted.contains(where: { $0.utf8.count { $0 == UInt8(ascii: "|") } == 2 })
        {
            self = .grocery
        } else if Cooklang.hasBracedMark(lines) {
            self = .cooklang
        } else if let read = RecipeMD(lines), read.hasMarkedAmounts || suffix != "recipe" {
            self = .recipeMD(read.recipe)
        } else if suffix == "recipe" {
            self = .grocery
        } else if bulleted.isEmpty, !Cooklang.listsAmounts(lines),
            suffix == "cook" || !isTitled && Cooklang.hasBareMarks(lines)
        {
            self = .cooklang
        } else {
            self = isTitled && Self.readsAsGrocery(written) ? .grocery : .plain
        }
    }

    /// Whether a guess agrees with Grocery's reading on what is an ingredient and what a step.
    private static func readsAsGrocery(_ recipe: Recipe) -> Bool {
        guard !recipe.texts(of: .header).contains(where: { SectionHeading($0) != nil }) else { return false }
        let kinds = PlainText.guess(recipe.text).map(\.kind)
        return kinds.count { $0 == .ingredient } == recipe.texts(of: .ingredient).count
            && kinds.count { $0 == .step } == recipe.texts(of: .step).count
    }
}
