import Foundation
import LarderCore

/// A file that is not an archive: an app's JSON, a web page or text.
enum SourceDocument {
    static func recipes(at path: String, name: String) -> [Result<ImportedRecipe, Unreadable>] {
        do {
            return recipes(
                in: try SourceEntry.bytes(at: path, upTo: SourceLimits.documentBytes + 1), name: name)
        } catch {
            return [.failure(error)]
        }
    }

    /// At least one result.
    static func recipes(in bytes: Data, name: String?) -> [Result<ImportedRecipe, Unreadable>] {
        guard FileKind(start: bytes) != .otherArchive else { return [.failure(.otherArchive)] }
        let start = Data(bytes.prefix(1 << 16))
        let isJSON = AppJSON.recognises(start)
        if !isJSON, WebPage.recognises(start) {
            guard bytes.count <= SourceLimits.pageBytes else { return [.failure(.longPage)] }
            return [
                Result { () throws(Unreadable) in try WebPage.recipe(in: bytes, charset: nil, address: nil) }
            ]
        }
        guard bytes.count <= SourceLimits.documentBytes else { return [.failure(.tooLarge(.document))] }
        let results = isJSON ? AppJSON.recipes(in: bytes) : recipes(inText: bytes, name: name)
        return results.isEmpty ? [.failure(.noRecipeInside)] : results
    }

    private static func recipes(inText bytes: Data, name: String?) -> [Result<ImportedRecipe, Unreadable>] {
        // Only MealMaster puts many recipes in one text.
        if let text = MealMaster.text(of: bytes) { return TextFormats.recipes(in: text, fileName: name) }
        let file = TextFile(bytes)
        guard file.isText else { return [.failure(.binaryFile)] }
        guard file.text.utf8.count <= Recipe.mostBytes else { return [.failure(.longRecipe)] }
        guard Recipe(file.text).lines.contains(where: { $0.kind != .blank }) else {
            return [.failure(.emptyFile)]
        }
        return TextFormats.recipes(in: file.text, fileName: name)
    }
}
