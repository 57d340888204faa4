import Foundation

/// Reads schema.org's Recipe, in the shapes that sites give it.
package struct SchemaRecipe {
    private let objects: [LooseJSON]
    private let byID: [String: LooseJSON]
    /// References can make a small graph unfold without end.
    private var allowance = 4_000_000

    package static func recipe(inJSON json: Data) -> ImportedRecipe? {
        let bytes = PageEncoding.utf8(json, charset: nil)
        return recipes(in: [LooseJSONReader.read(bytes[...])]).first { !$0.elements.isEmpty }
    }

    static func recipes(in values: [LooseJSON]) -> [ImportedRecipe] {
        var reader = SchemaRecipe(objects: values.flatMap(\.objects))
        let found = reader.objects.filter { $0.isOfType("recipe") || !$0["recipeingredient"].items.isEmpty }
        return found.prefix(50).map { reader.recipe($0) }
    }

    private init(objects: [LooseJSON]) {
        self.objects = objects
        let named = objects.compactMap { object -> (String, LooseJSON)? in
            guard case .object(let fields) = object, fields.count > 1, let id = object["@id"].texts.first
            else { return nil }
            return (id, object)
        }
        byID = Dictionary(named) { first, _ in first }
    }

    private mutating func recipe(_ object: LooseJSON) -> ImportedRecipe {
        var recipe = ImportedRecipe(title: line(in: object, "name", "headline") ?? "")
        recipe.elements =
            ingredients(
                values(in: object, "recipeingredient", "recipeingredients", "ingredients", "ingredient"))
            + steps(values(in: object, "recipeinstructions", "instructions", "step"))
        recipe.summary = line(in: object, "description", "summary")
        // Of ["4", "4 servings"], the one that says more.
        let yields = lines(values(in: object, "recipeyield", "yield")).filter { $0 != "0" }
        recipe.yield = yields.first { $0.hasPrefix(yields[0] + " ") } ?? yields.first
        recipe.prepMinutes = minutes(object["preptime"])
        recipe.cookMinutes = minutes(object["cooktime"])
        recipe.totalMinutes = minutes(object["totaltime"])
        recipe.source = (object["url"].texts + object["mainentityofpage"].texts).first?.squeezed.nonEmpty
        recipe.tags = tags(
            ["recipecategory", "recipecuisine", "keywords"].flatMap { values(in: object, $0) })
        let photos = values(in: object, "image", "photo", "thumbnailurl").lazy.flatMap {
            $0.texts + $0["url"].texts + $0["contenturl"].texts
        }
        // WordPress lists its cropped thumbnails beside the photo, with the size in their names.
        let addresses = Array(photos.compactMap(\.squeezed.nonEmpty).prefix(10))
        let whole = addresses.first { !$0.terms.suffix(3).starts(with: ["x"]) } ?? addresses.first
        recipe.photos = whole.map { [.address($0)] } ?? []
        return recipe
    }

    /// Of the first of the keys that has any, with references followed.
    private mutating func values(in object: LooseJSON, _ keys: String...) -> [LooseJSON] {
        guard allowance > 0, let items = keys.lazy.map({ object[$0].items }).first(where: { !$0.isEmpty })
        else { return [] }
        allowance -= items.count * 100
        return items.map { item in
            if case .object(let fields) = item, fields.count > 2 { return item }
            return (item["@id"].texts + item.texts).first.flatMap { byID[$0] } ?? item
        }
    }

    private mutating func lines(_ values: [LooseJSON]) -> [String] {
        values.flatMap { $0.texts.nonEmpty ?? $0["name"].texts.nonEmpty ?? $0["value"].texts }.flatMap {
            text in
            allowance -= text.utf8.count + 100
            return allowance > 0 ? WebPage.plainLines(text) : []
        }
    }

    private mutating func line(in object: LooseJSON, _ keys: String...) -> String? {
        for key in keys {
            let first = Array(values(in: object, key).prefix(1))
            if let text = lines(first).joined(separator: " ").nonEmpty { return text }
        }
        return nil
    }

    private func minutes(_ value: LooseJSON) -> Int? {
        (value.texts + value["maxvalue"].texts + value["minvalue"].texts).first.flatMap(Minutes.read)
    }

    private mutating func tags(_ values: [LooseJSON]) -> [String] {
        var seen: Set<String> = []
        let tags = lines(values).flatMap { $0.split { $0 == "," || $0 == ";" } }.map { String($0).squeezed }
        return Array(
            tags.filter { (1...40).contains($0.count) && seen.insert($0.lowercased()).inserted }.prefix(20))
    }

    private mutating func ingredients(_ items: [LooseJSON], depth: Int = 0) -> [ImportedRecipe.Element] {
        items.flatMap { item -> [ImportedRecipe.Element] in
            guard item.texts.isEmpty else {
                let own = lines([item])
                // In a list of many, a single line break is a slip of the keyboard.
                let isOne =
                    items.count > 2 && own.count == 2 && !own[0].hasSuffix(":") && !own[1].startsWithNumeral
                return (isOne ? [own.joined(separator: " ")] : own).map(
                    ImportedRecipe.Element.amongIngredients)
            }
            let inner = values(in: item, "itemlistelement", "ingredients", "recipeingredient", "item")
            if !inner.isEmpty, depth < 6 {
                let header = line(in: item, "name", "title").map(ImportedRecipe.Element.heading)
                return [header].compactMap(\.self) + ingredients(inner, depth: depth + 1)
            }
            let parts = [
                line(in: item, "value", "amount", "quantity", "requiredquantity"),
                line(in: item, "unittext", "unit"), line(in: item, "name", "ingredient"),
            ]
            let whole = line(in: item, "text") ?? parts.compactMap(\.self).joined(separator: " ")
            return whole.isEmpty ? [] : [.ingredient(whole)]
        }
    }

    private mutating func steps(_ items: [LooseJSON], depth: Int = 0) -> [ImportedRecipe.Element] {
        items.flatMap { item -> [ImportedRecipe.Element] in
            guard item.texts.isEmpty else {
                let own = lines([item])
                let parts = items.count == 1 ? own.joined(separator: "\n").numberedParts : own
                return parts.compactMap(ImportedRecipe.Element.amongSteps)
            }
            let name = line(in: item, "name")
            let inner =
                depth < 6 ? steps(values(in: item, "itemlistelement", "steps", "item"), depth: depth + 1) : []
            let text =
                inner.nonEmpty
                ?? lines(values(in: item, "text", "description")).compactMap(
                    ImportedRecipe.Element.amongSteps)
            guard let name, let own = ImportedRecipe.Element.amongSteps(name) else { return text }
            guard let first = text.first else {
                return [item.isOfType("howtosection") && name.isLabel ? .heading(name) : own]
            }
            // A step's name is mostly its own beginning again, which may be cut in a word.
            let terms = own.wording.terms
            let start = terms.dropLast(terms.count > 1 ? 1 : 0).joined()
            let repeats =
                inner.isEmpty
                && String(first.wording.prefix(own.wording.count + 20)).terms.joined().hasPrefix(start)
            if repeats || Vocabulary.part(namedBy: terms, standsOut: false) == .steps
                || own.wording.endsSentence || own.wording.first?.isLowercase == true && inner.isEmpty
            {
                return text
            }
            return [own.wording.isLabel ? .heading(own.wording) : own] + text
        }
    }
}
