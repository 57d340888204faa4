import LarderCore

/// A schema.org recipe, with what Nextcloud Cookbook adds: tools, and headings written as "## Sauce".
enum Nextcloud {
    static func recipe(_ record: AppValue) throws(Unreadable) -> ImportedRecipe {
        guard case .object(var fields) = record else { throw .unknownJSON }
        if !record.has("@type", "@graph", "mainEntity") { fields["@type"] = .string("Recipe") }
        if let name = record["name"].text { fields["name"] = .string(name) }
        let read = (try? JSON.encode(AppValue.object(fields))).flatMap(SchemaRecipe.recipe(inJSON:))
        // Cookbook also keeps recipes that are only a name and an address.
        guard var recipe = read ?? (record.has("@graph", "mainEntity") ? nil : bookmark(record)) else {
            throw .unknownJSON
        }
        recipe.elements = recipe.elements.map { element in
            let text = element.wording
            return text.hasPrefix("## ") ? .header(String(text.dropFirst(3))) : element
        }
        if recipe.warnings.isEmpty {
            let lines = recipe.ingredients + recipe.headers
            for item in record["recipeIngredient", "ingredients"].items where isMissing(item, from: lines) {
                recipe.skip("an ingredient", item)
            }
        }
        recipe.addNote("Tools", record["tool"].items.compactMap(\.name))
        recipe.addExtras(nutrition: record["nutrition"])
        return recipe
    }

    private static func bookmark(_ record: AppValue) -> ImportedRecipe {
        var recipe = ImportedRecipe(title: record["name"].text ?? "")
        (recipe.summary, recipe.source) = (record["description"].text, record["url"].text)
        recipe.addPhoto(at: record["image"])
        return recipe
    }

    /// Whether it is more than a text, and none of its texts was read.
    private static func isMissing(_ item: AppValue, from lines: [String]) -> Bool {
        func wasRead(_ value: AppValue) -> Bool {
            switch value {
            case .string: value.text.map { text in lines.prefix(500).contains { $0.contains(text) } } ?? false
            case .list(let items): items.contains(where: wasRead)
            case .object(let fields): fields.values.contains(where: wasRead)
            case .null, .flag, .number: false
            }
        }
        return (item.isObject || item.items != [item]) && !wasRead(item)
    }
}
