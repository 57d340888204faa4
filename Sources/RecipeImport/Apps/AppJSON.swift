import Foundation
import LarderCore

/// JSON with one recipe or a list of them. Its keys tell which app wrote it.
enum AppJSON {
    /// Cooklang and notes can open with a bracket too, but not with a quote or another bracket after it.
    static func recognises(_ start: Data) -> Bool {
        // Without their zeros and their byte-order marks, UTF-16 and UTF-8 begin alike.
        let marks = unwrapped(start.prefix(4096)).lazy.filter { $0 > 0x20 }.drop { $0 >= 0x80 }.prefix(2)
        return ["{\"", "{}", "[{", "[]", "[\""].contains { $0.utf8.elementsEqual(marks) }
    }

    static func recipes(in bytes: Data) -> [Result<ImportedRecipe, Unreadable>] {
        do throws(Unreadable) {
            let root = try parse(bytes)
            guard !root.has("recipes_ingredients") else { throw .mealieBackup }
            let inner = root["recipes", "items", "results", "recipe", "data"]
            let records = (App(of: root) == nil && inner.items.contains(where: \.isObject) ? inner : root)
                .items
            // A page's JSON-LD lists the recipe among other things.
            let wanted = records.filter { !$0.has("@type") || App(of: $0) != nil }
            guard wanted.contains(where: { App(of: $0) != nil }) else { throw .unknownJSON }
            return wanted.enumerated().map { index, record in
                Result { () throws(Unreadable) in try recipe(record) }.mapError { problem in
                    guard wanted.count > 1 else { return problem }
                    let name =
                        record["name", "title"].text.map { "\"\($0.prefix(200))\"" } ?? "Number \(index + 1)"
                    return Unreadable(cause: "\(name): \(problem.cause)", remedy: problem.remedy)
                }
            }
        } catch {
            return [.failure(error)]
        }
    }

    private static func recipe(_ record: AppValue) throws(Unreadable) -> ImportedRecipe {
        guard let app = App(of: record) else { throw .unknownJSON }
        var recipe = try app.recipe(record)
        if recipe.warnings.isEmpty {
            if recipe.ingredients.isEmpty {
                recipe.skipFields(of: record, like: ["ingredient"], as: "ingredients")
            }
            if recipe.steps.isEmpty {
                recipe.skipFields(of: record, like: ["instruction", "direction", "method"], as: "steps")
            }
        }
        if recipe.title.isEmpty {
            guard !recipe.elements.isEmpty else { throw .emptyRecord }
            recipe.title = "Untitled"
            recipe.warnings.append("It has no title.")
        }
        let texts = recipe.elements.map(\.wording) + recipe.tags + [recipe.title, recipe.summary ?? ""]
        guard texts.reduce(0, { $0 + $1.utf8.count }) <= Recipe.mostBytes else { throw .longRecipe }
        return recipe
    }

    /// Without the comment lines above it and the Markdown fence around it, as it is copied from a chat.
    private static func unwrapped(_ bytes: Data) -> Data {
        var rest = bytes
        while rest.starts(with: "//".utf8) || rest.starts(with: "```".utf8) {
            rest = rest.drop { $0 != 0x0A }.drop { $0 <= 0x20 }
        }
        guard rest.count < bytes.count else { return bytes }
        let last = rest.lastIndex { $0 > 0x20 && $0 != UInt8(ascii: "`") }
        return last.map { rest[...$0] } ?? rest
    }

    private static func parse(_ bytes: Data) throws(Unreadable) -> AppValue {
        guard
            bytes.count(where: {
                $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "[") || $0 == UInt8(ascii: "{")
            })
                <= SourceLimits.jsonValues
        else { throw .crowdedJSON }
        let text = Data(TextFile(unwrapped(bytes)).text.utf8)
        do {
            return try JSON.decode(from: text)
        } catch {
            throw Unreadable(
                cause: "The file is damaged or cut short. \(error.cause)", remedy: "Export it again.")
        }
    }
}

private enum App {
    case mealie, tandoor, paprika, schema

    init?(of record: AppValue) {
        let isTyped = record["@type"].items.contains { $0.text?.lowercased().hasSuffix("recipe") == true }
        if record.has("recipe_ingredient", "recipe_instructions", "org_url", "orgURL", "orgUrl")
            || record.has("recipeIngredient") && record.has("slug") && !record.has("@type")
            || record["recipeIngredient"].items.contains(where: { $0.has("food", "note") })
        {
            self = .mealie
        } else if isTyped || record.has("@graph", "mainEntity", "recipeIngredient", "recipeInstructions") {
            self = .schema
        } else if record.has("working_time")
            || record["steps"].items.contains(where: { $0.has("instruction", "ingredients") })
        {
            self = .tandoor
        } else if record.has("ingredients", "directions") {
            self = .paprika
        } else {
            return nil
        }
    }

    func recipe(_ record: AppValue) throws(Unreadable) -> ImportedRecipe {
        switch self {
        case .mealie: Mealie.recipe(record)
        case .tandoor: Tandoor.recipe(record)
        case .paprika: Paprika.recipe(record)
        case .schema: try Nextcloud.recipe(record)
        }
    }
}

extension Unreadable {
    static let unknownJSON = Unreadable(
        cause: "This JSON is not a recipe from Paprika, Mealie, Tandoor or Nextcloud, nor a schema.org one.",
        remedy: "Export the recipe in one of those formats, or as text.")
    fileprivate static let emptyRecord = Unreadable(
        cause: "The recipe has no title, ingredients or steps.", remedy: "Check it in the app it came from.")
    fileprivate static let mealieBackup = Unreadable(
        cause: "This is a backup of Mealie's database, not an export of recipes.",
        remedy: "In Mealie, export the recipes from its data management page.")
    fileprivate static let crowdedJSON = Unreadable(
        cause: "The JSON holds more than \(SourceLimits.jsonValues) values.",
        remedy: "Export the recipes in several parts.")
}
