import Foundation

/// Tandoor's JSON, in which each step has its own ingredients. They stay above it.
enum Tandoor {
    /// A step can be a whole recipe, whose steps can be too.
    private static let deepestRecipe = 4
    /// Or a step of nothing but templates would grow without bound.
    private static let longestFilling = 80

    static func recipe(_ record: AppValue) -> ImportedRecipe {
        var recipe = ImportedRecipe(title: record["name"].text ?? "")
        recipe.summary = record["description"].text.map(AppMarkdown.plain)
        recipe.source = record["source_url"].text
        recipe.addTags(record["keywords"])
        recipe.addPhoto(at: record["image"])
        let (count, words) = (record["servings"], record["servings_text"].text)
        let number = count.number == 0 || words?.first?.isNumber == true ? nil : count.text
        recipe.yield = number.map { [$0, words].compactMap(\.self).joined(separator: " ") } ?? words

        addIngredients(record["ingredients"], to: &recipe)
        addSteps(of: record, depth: 0, to: &recipe)
        recipe.setTimes(prep: record["working_time"], cook: record["waiting_time"], total: .null)
        recipe.addExtras(rating: record["rating"], nutrition: record["nutrition"])
        return recipe
    }

    private static func addSteps(of record: AppValue, depth: Int, to recipe: inout ImportedRecipe) {
        for step in record["steps"].items {
            guard step.has("instruction", "ingredients", "name") else {
                let lines = recipe.lines(of: step, each: "a step")
                recipe.elements += AppMarkdown.elements(lines)
                continue
            }
            let inner = step["step_recipe_data"]
            recipe.addHeader(step["name"].text ?? inner["name"].text)
            let ingredients = addIngredients(step["ingredients"], to: &recipe)
            let lines = recipe.lines(of: step["instruction"], each: "a step")
            recipe.elements += AppMarkdown.elements(lines.map { filled($0, with: ingredients) })
            if depth < deepestRecipe {
                addSteps(of: inner, depth: depth + 1, to: &recipe)
            } else if inner != .null {
                recipe.skip("a step", inner)
            }
        }
    }

    /// Gives each one's fields, for the step's templates.
    @discardableResult
    private static func addIngredients(_ list: AppValue, to recipe: inout ImportedRecipe) -> [AppIngredient] {
        list.items.map { item in
            var fields = AppIngredient(
                amount: item["amount"], unit: item["unit"], food: item.isObject ? item["food"] : item,
                note: item["note"].text)
            if item["no_amount"].isTrue { (fields.amount, fields.unit) = (.null, .null) }
            if item["is_header"].isTrue {
                recipe.addHeader(fields.note ?? fields.food.name)
            } else if let line = (fields.isKnown ? fields.line : nil) ?? item["original_text"].text {
                recipe.elements.append(.ingredient(line))
            } else if !fields.isKnown || item.isObject && !item.has("food") {
                recipe.skip("an ingredient", item)
            }
            return fields
        }
    }

    /// With words in place of "{{ ingredients[0] }}", "{{ ingredients[0].food }}" and "{{ scale(2) }}".
    private static func filled(_ line: String, with ingredients: [AppIngredient]) -> String {
        let pieces = line.components(separatedBy: "{{")
        return pieces.dropFirst().reduce(into: pieces.first ?? "") { text, piece in
            guard let end = piece.range(of: "}}"),
                let words = words(for: piece[..<end.lowerBound], ingredients),
                words.utf8.count <= longestFilling
            else {
                text += "{{" + piece
                return
            }
            text += words + piece[end.upperBound...]
        }
    }

    private static func words(for template: Substring, _ ingredients: [AppIngredient]) -> String? {
        let parts = template.split { " []()".contains($0) }
        guard parts.count >= 2 else { return nil }
        if parts[0] == "scale" { return Double(parts[1]) == nil ? nil : String(parts[1]) }
        guard parts[0] == "ingredients", let index = Int(parts[1]), ingredients.indices.contains(index) else {
            return nil
        }
        let fields = ingredients[index]
        return switch parts.dropFirst(2).first {
        case nil: AppIngredient(amount: fields.amount, unit: fields.unit, food: fields.food, note: nil).line
        case ".amount": fields.quantity ?? ""
        case ".unit": fields.unit.name ?? ""
        case ".food": fields.food.name ?? ""
        case ".note": fields.note ?? ""
        default: nil
        }
    }
}
