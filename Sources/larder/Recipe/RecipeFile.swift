import Foundation
import LarderCore

/// Reads the recipes at a path.
enum RecipeFile {
    struct Unreadable: Error {
        /// The cause and the remedy.
        let message: String
    }

    static func recipes(at path: String) throws(Unreadable) -> [Recipe] {
        // In UTF-16 a text takes up to twice its bytes.
        let mostBytes = 2 * Recipe.mostBytes + 2
        let bytes = try bytes(at: textPath(path), upTo: mostBytes + 1)
        let file = TextFile(bytes)
        guard bytes.count <= mostBytes, !file.isText || file.text.utf8.count <= Recipe.mostBytes else {
            throw Unreadable(message: "The file is larger than the 1 MB that a recipe may be. Shorten it.")
        }
        guard file.isText else {
            throw Unreadable(
                message: "The file holds binary data, not text. Save the recipe as plain text.")
        }
        let recipe = Recipe(file.text)
        guard recipe.lines.contains(where: { $0.kind != .blank }) else {
            throw Unreadable(message: "The file is empty. A recipe starts with a title, such as \"# Soup\".")
        }
        return [recipe]
    }

    /// The path itself, or in a package the recipe that has its name, or else the only one.
    private static func textPath(_ path: String) throws(Unreadable) -> String {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else { return path }
        let texts = names.filter { name in
            !name.hasPrefix(".") && [".recipe", ".md"].contains(where: name.lowercased().hasSuffix)
        }
        let own = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent + ".recipe"
        guard let name = texts.count == 1 ? texts.first : texts.first(where: { $0 == own }) else {
            throw Unreadable(
                message: texts.isEmpty
                    ? "The folder holds no .recipe file. Name a recipe, or a .recipepackage folder."
                    : "The folder holds several recipes. Name the files themselves.")
        }
        return path + "/" + name
    }

    private static func bytes(at path: String, upTo count: Int) throws(Unreadable) -> Data {
        do {
            let file = try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
            defer { try? file.close() }
            return try file.read(upToCount: count) ?? Data()
        } catch {
            throw Unreadable(
                message: FileManager.default.fileExists(atPath: path)
                    ? "The file could not be read. Check its permissions."
                    : "There is no such file. Check its name.")
        }
    }
}
