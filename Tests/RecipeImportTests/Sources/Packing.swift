import Foundation
import Gzip
import TestSupport
import Testing

@testable import RecipeImport

/// A file to pack. Written byte by byte, so that it can be wrong in ways that no library allows.
struct Packed {
    var path: String
    var bytes: Data
    var isLink = false
    var isEncrypted = false
    var claimedSize: UInt32?

    init(_ path: String, _ bytes: Data) {
        (self.path, self.bytes) = (path, bytes)
    }

    init(_ path: String, _ text: String) {
        self.init(path, Data(text.utf8))
    }
}

func gzipped(_ bytes: Data) -> Data {
    Gzip.compress(bytes, .usual) ?? Data()
}

/// Without compression, so that a zip inside it stands there whole.
func zipped(_ files: [Packed]) -> Data {
    func number(_ value: Int, _ bytes: Int) -> Data {
        Data((0..<bytes).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) })
    }
    var (body, directory) = (Data(), Data())
    for file in files {
        let name = Data(file.path.utf8)
        // A gzip ends in the checksum that a zip needs.
        let checksum = Data(gzipped(file.bytes).suffix(8).prefix(4))
        let size = file.claimedSize.map(Int.init) ?? file.bytes.count
        let fields = [
            number(20, 2), number(file.isEncrypted ? 1 : 0, 2), number(0, 6), checksum,
            number(file.bytes.count, 4), number(size, 4), number(name.count, 2), number(0, 2),
        ].reduce(Data(), +)
        let mode = file.isLink ? 0o120777 : 0o100644
        directory += [
            number(0x0201_4B50, 4), number(0x031E, 2), fields, number(0, 6), number(mode << 16, 4),
            number(body.count, 4), name,
        ].reduce(Data(), +)
        body += [number(0x0403_4B50, 4), fields, name, file.bytes].reduce(Data(), +)
    }
    return [
        body, directory, number(0x0605_4B50, 8), number(files.count, 2), number(files.count, 2),
        number(directory.count, 4), number(body.count, 4), number(0, 2),
    ].reduce(Data(), +)
}

func tarred(_ files: [Packed]) -> Data {
    var tar = Data()
    for file in files {
        var header = [UInt8](repeating: 0, count: 512)
        func put(_ text: String, at offset: Int) {
            header.replaceSubrange(offset..<offset + text.utf8.count, with: text.utf8)
        }
        let bytes = file.isLink ? Data() : file.bytes
        put(file.path, at: 0)
        put("0000644", at: 100)
        put(String(bytes.count, radix: 8), at: 124)
        put("        " + (file.isLink ? "2other" : "0"), at: 148)
        put("ustar\u{0}00", at: 257)
        put(String(header.reduce(0) { $0 + Int($1) }, radix: 8) + "\0", at: 148)
        tar += Data(header) + bytes + Data(count: (512 - bytes.count % 512) % 512)
    }
    return tar + Data(count: 1024)
}

/// What reading a file gave, with each photo's bytes in place of its file.
struct SourceReport {
    var recipes: [ImportedRecipe] = []
    var failures: [(name: String, cause: String)] = []

    var titles: [String] { recipes.map(\.title) }

    init(_ bytes: Data, limits: SourceLimits = .files) throws {
        let folder = try ScratchFolder()
        try bytes.write(to: URL(fileURLWithPath: folder.path + "/upload"))
        try self.init(path: folder.path + "/upload", limits: limits)
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["upload"])
    }

    /// Also checks what holds for any input: some answer, rising progress, and nothing left behind.
    init(path: String, limits: SourceLimits = .files) throws {
        let scratch = try ScratchFolder()
        var fractions: [Double] = []
        try RecipeSource.read(path: path, name: "export", spool: Spool(under: scratch.path, limits: limits)) {
            found in
            fractions.append(found.fraction)
            switch found.result {
            case .failure(let problem): failures.append((found.name, problem.cause))
            case .success(var recipe):
                recipe.photos = try recipe.photos.map { photo in
                    guard case .file(let path, _) = photo else { return photo }
                    return .bytes(try Data(contentsOf: URL(fileURLWithPath: path)))
                }
                recipes.append(recipe)
            }
        }
        #expect(fractions == fractions.sorted() && fractions.last == 1)
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path).isEmpty)
    }
}

enum Exported {
    static func paprika(_ name: String) -> Data {
        let photo = Pictures.dot.base64EncodedString()
        let json = """
            {"name": "\(name)", "ingredients": "2 leeks\\n1 l stock", "directions": "Simmer.", "photo_data": "\(photo)"}
            """
        return gzipped(Data(json.utf8))
    }

    static func mealie(_ name: String) -> String {
        #"{"name": "\#(name)", "recipe_ingredient": [{"note": "2 leeks"}], "recipe_instructions": [{"text": "Fry."}]}"#
    }

    static func tandoor(_ name: String) -> Data {
        let json = #"{"name": "\#(name)", "steps": [{"instruction": "Fry.", "ingredients": []}]}"#
        return zipped([Packed("image.png", Pictures.dot), Packed("recipe.json", json)])
    }

    static func nextcloud(_ name: String) -> String {
        #"{"@type": "Recipe", "name": "\#(name)", "recipeIngredient": ["2 leeks"], "image": "/Recipes/old.jpg"}"#
    }

    static func grocery(_ name: String) -> String {
        "# \(name)\n\n- Leeks | 2 | \n\nFry.\n\n![Done](pan.png)\n"
    }

    /// Five recipes named A to E, each with `Pictures.dot` as its one photo.
    static let everyApp = [
        Packed("A.paprikarecipe", paprika("A")),
        Packed("recipes/b/b.json", mealie("B")),
        Packed("recipes/b/images/original.webp", Pictures.dot),
        Packed("recipes/b/images/min-original.webp", Pictures.otherDot),
        Packed("3.zip", tandoor("C")),
        Packed("D/recipe.json", nextcloud("D")),
        Packed("D/thumb.jpg", Pictures.otherDot),
        Packed("D/full.jpg", Pictures.dot),
        Packed("E.recipepackage/E.recipe", grocery("E")),
        Packed("E.recipepackage/Photos/pan.png", Pictures.dot),
        Packed("__MACOSX/D/._recipe.json", "\0\u{5}"),
        Packed("D/._recipe.json", "\0\u{5}"),
        Packed(".DS_Store", "\0\0\0\u{1}Bud1"),
    ]
}
