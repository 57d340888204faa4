/// Mealie's JSON, from exports and from its API, in snake case or camel case.
enum Mealie {
    static func recipe(_ record: AppValue) -> ImportedRecipe {
        var recipe = ImportedRecipe(title: record["name"].text ?? "")
        recipe.summary = record["description"].text.map(AppMarkdown.plain)
        recipe.yield = yield(of: record)
        recipe.source = record["org_url", "url"].text
        recipe.addTags(record["recipe_category"], record["categories"], record["tags"])
        recipe.addPhoto(at: record["image"])

        for item in record["recipe_ingredient", "ingredients"].items {
            addIngredient(item, settings: record["settings"], to: &recipe)
        }
        for step in record["recipe_instructions", "instructions"].items {
            recipe.addHeader(step["title"].text)
            let lines = recipe.lines(of: step.has("text") ? step["text"] : step, each: "a step")
            recipe.elements += AppMarkdown.elements(labelled(lines, step["summary"]))
        }
        for note in record["notes"].items {
            let lines = recipe.lines(of: note.has("text") ? note["text"] : note, each: "a note")
            recipe.elements += labelled(lines, note["title"]).map { .note(AppMarkdown.plain($0)) }
        }
        recipe.setTimes(
            prep: record["prep_time"], cook: record["perform_time", "cook_time"], total: record["total_time"])
        recipe.addNote("Tools", record["tools"].items.compactMap(\.name))
        recipe.addExtras(rating: record["rating"], nutrition: record["nutrition"])
        return recipe
    }

    private static func labelled(_ lines: [String], _ label: AppValue) -> [String] {
        guard let label = label.text else { return lines }
        return [lines.first.map { "\(label): \($0)" } ?? label] + lines.dropFirst()
    }

    /// Newer versions keep the numbers apart from the words.
    private static func yield(of record: AppValue) -> String? {
        func count(_ key: String) -> String? { record[key].number ?? 0 > 0 ? record[key].text : nil }
        let words = record["recipe_yield"].text
        if let made = count("recipe_yield_quantity") {
            return words.map { $0.first?.isNumber == true ? $0 : "\(made) \($0)" } ?? made
        }
        return words?.contains(where: \.isNumber) == true ? words : count("recipe_servings") ?? words
    }

    private static func addIngredient(_ item: AppValue, settings: AppValue, to recipe: inout ImportedRecipe) {
        guard item.isObject else {
            let lines = recipe.lines(of: item, each: "an ingredient")
            recipe.elements += lines.map { .ingredient($0) }
            return
        }
        recipe.addHeader(item["title"].text)
        let fields = AppIngredient(
            amount: item["quantity"], unit: item["unit"], food: item["food", "referenced_recipe"],
            note: item["note"].text)
        let written = item["display", "original_text"].text
        if let note = fields.note, isWholeLine(note, of: item, settings: settings) {
            recipe.elements.append(.ingredient(note))
        } else if let line = (fields.isKnown ? fields.line : nil) ?? written {
            recipe.elements.append(.ingredient(line))
        } else if !fields.isKnown || !item.has("note", "title") {
            recipe.skip("an ingredient", item)
        }
    }

    private static func isWholeLine(_ note: String, of item: AppValue, settings: AppValue) -> Bool {
        let (own, shared) = (item["disable_amount"], settings["disable_amount"])
        guard item["food", "unit", "referenced_recipe"] == .null else {
            // Parsing a recipe's lines into fields can leave each line's own flag behind.
            return own == .null ? shared.isTrue : own.isTrue && shared != .flag(false)
        }
        // Without the flag, a line that was never parsed still has the quantity 1.
        return own.isTrue || shared.isTrue || note == item["display"].text
            || item["quantity"].number == 1 && note.first?.isNumber == true
    }
}
