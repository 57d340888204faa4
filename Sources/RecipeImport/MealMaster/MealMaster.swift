import Foundation
import LarderCore

/// Fixed-width text, with many recipes to a file.
package enum MealMaster {
    static func recognises(_ lines: [String]) -> Bool { lines.contains(where: opens) }

    /// Whatever stands between recipes, such as a mailing list's headers, is passed over.
    static func recipes(in lines: [String]) -> [Result<ImportedRecipe, Unreadable>] {
        let starts = lines.indices.filter { opens(lines[$0]) }
        return zip(starts, starts.dropFirst() + [lines.count]).map { start, next in
            let end = lines[start..<next].firstIndex { ["MMMMM", "-----"].contains(TypedText.tidied($0)) }
            return Result { () throws(Unreadable) in
                var recipe = try recipe(in: lines[(start + 1)..<(end ?? next)], at: start + 1)
                if end == nil {
                    recipe.warnings.append("The recipe has no closing line, so it may be cut short.")
                }
                return recipe
            }
        }
    }

    private static func opens(_ line: String) -> Bool {
        let line = line.drop(while: \.isWhitespace)
        return (line.hasPrefix("MMMMM") || line.hasPrefix("-----"))
            && line.prefix(200).lowercased().contains("meal-master")
    }

    private static let field = TextPattern(#"^(title|categories|yield|servings) ?:"#)
    private static let heading = TextPattern(#"^(?:MMMMM|-----)-*+ ?(.*?[^- ]) ?-+$"#)

    private static func recipe(in source: ArraySlice<String>, at number: Int) throws(Unreadable)
        -> ImportedRecipe
    {
        var (recipe, lines) = (ImportedRecipe(title: ""), source)
        while let line = lines.first.map(TypedText.tidied), line.isEmpty || field.matches(line) {
            lines.removeFirst()
            guard let (groups, value) = field.match(line),
                let fact = LabelledFact(label: groups[1], value: TypedText.tidied(value))
            else { continue }
            _ = recipe.take(fact)
        }
        recipe.tags.removeAll { $0.lowercased() == "none" }
        if recipe.yield?.hasPrefix("0") == true { recipe.yield = nil }
        guard !recipe.title.isEmpty else {
            throw Unreadable(
                cause: "The MealMaster recipe at line \(number) has no title.",
                remedy: "Add a line such as \"Title: Soup\" below that one.")
        }
        readBody(lines, into: &recipe)
        guard !recipe.elements.isEmpty else {
            throw Unreadable(
                cause: "\"\(recipe.title)\", at line \(number), has no ingredients and no directions.",
                remedy: "The file may be cut short. Export it again.")
        }
        return recipe
    }

    private static func readBody(_ lines: ArraySlice<String>, into recipe: inout ImportedRecipe) {
        var (columns, paragraph) = (MealMasterColumns(), [String]())
        // A heading may open further ingredients, even after directions.
        var expectsIngredients = true
        func endBlock() {
            recipe.elements += columns.ingredients.map { .ingredient($0) }
            add(paragraph.joined(separator: " "), to: &recipe)
            (columns, paragraph) = (MealMasterColumns(), [])
        }
        for line in lines {
            let text = TypedText.tidied(line)
            if let name = heading.match(text)?.groups[1] {
                endBlock()
                recipe.elements.append(.header(name))
                expectsIngredients = true
            } else if !text.contains(where: { $0.isLetter || $0.isNumber }) {
                endBlock()
            } else if !expectsIngredients || !columns.read(line) {
                if expectsIngredients || numbered.matches(text) && paragraph.last?.last == "." { endBlock() }
                expectsIngredients = false
                paragraph.append(text)
            }
        }
        endBlock()
    }

    private static let numbered = TextPattern(#"^\d{1,2}[.)] "#)
    private static let remark = TextPattern(
        #"^(\*|(notes?|from|posted (by|to)|recipe (by|from)|typed by|per serving) ?:|(posted|submitted|shared|typed) by )"#
    )

    private static func add(_ paragraph: String, to recipe: inout ImportedRecipe) {
        if paragraph.isEmpty || LabelledFact.all(in: paragraph)?.allSatisfy({ recipe.take($0) }) == true {
            return
        }
        let isRemark =
            remark.matches(paragraph) && paragraph.count < 400 || LabelledFact.all(in: paragraph) != nil
        recipe.elements.append(
            isRemark ? .note(paragraph) : .step(numbered.match(paragraph)?.rest ?? paragraph))
    }
}
