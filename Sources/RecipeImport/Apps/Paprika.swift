import Foundation

/// Paprika's JSON, in which ingredients and directions are texts with one on each line.
enum Paprika {
    static func recipe(_ record: AppValue) -> ImportedRecipe {
        var recipe = ImportedRecipe(title: record["name", "title"].text ?? "")
        recipe.summary = record["description"].text.map(AppMarkdown.plain)
        recipe.yield = record["servings", "yield"].text
        recipe.source = record["source_url", "source", "url"].text
        recipe.addTags(record["categories"], record["tags"])

        for line in recipe.lines(of: record["ingredients"], each: "an ingredient").map(AppMarkdown.plain) {
            if line.hasSuffix(":") {
                recipe.addHeader(line)
            } else if !line.isEmpty {
                recipe.elements.append(.ingredient(line))
            }
        }
        let directions = recipe.lines(of: record["directions", "instructions", "steps"], each: "a step")
        recipe.elements += AppMarkdown.elements(directions)
        let notes = recipe.lines(of: record["notes"], each: "a note")
        recipe.elements += notes.map { .note(AppMarkdown.plain($0)) }
        recipe.setTimes(prep: record["prep_time"], cook: record["cook_time"], total: record["total_time"])
        recipe.addNote("Difficulty", record["difficulty"].lines)
        recipe.addExtras(rating: record["rating"], nutrition: record["nutritional_info"])
        addPhotos(of: record, to: &recipe)
        return recipe
    }

    private static func addPhotos(of record: AppValue, to recipe: inout ImportedRecipe) {
        // `photo_data` is a small square cut from the photo that `photo_large` names.
        let (others, large) = (record["photos"].items, record["photo_large"])
        let isMain = { (photo: AppValue) in
            large != .null && photo["filename"] == large && photo["data"] != .null
        }
        let main = others.first(where: isMain)?["data"] ?? record["photo_data"]
        for case .string(let base64) in [main] + others.filter({ !isMain($0) }).map({ $0["data"] }) {
            if let bytes = Data(base64Encoded: base64, options: .ignoreUnknownCharacters), !bytes.isEmpty {
                recipe.photos.append(.bytes(bytes))
            } else if recipe.warnings.last != damagedPhoto {
                recipe.warnings.append(damagedPhoto)
            }
        }
        recipe.addPhoto(at: record["image_url"])
    }

    private static let damagedPhoto = "A photo is damaged, and was skipped."
}
