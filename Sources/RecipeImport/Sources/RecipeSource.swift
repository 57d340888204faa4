import Foundation

/// The recipes in any file, folder or archive, told apart by content. It never uses the network.
package enum RecipeSource {
    package struct Found: Sendable {
        /// The file's name, or its path inside the folder or archive.
        package let name: String
        package let result: Result<ImportedRecipe, Unreadable>
        /// How far the reading has come, from 0 to 1.
        package let fraction: Double
    }

    /// Gives at least one `Found`, and throws only what `each` throws. Archives are unpacked into a folder of
    /// their own under `scratch`, so a photo's file lasts only until `each` returns.
    package static func read(
        path: String, name: String, scratch: String, each: (Found) throws -> Void
    ) throws {
        try read(path: path, name: name, spool: Spool(under: scratch, limits: .files), each: each)
    }

    /// For what is pasted or fetched. Photos come as bytes or addresses.
    package static func read(bytes: Data, name: String?) -> [Result<ImportedRecipe, Unreadable>] {
        guard FileKind(start: bytes).isPacked else { return SourceDocument.recipes(in: bytes, name: name) }
        let spool = Spool(under: NSTemporaryDirectory(), limits: .memory)
        var results: [Result<ImportedRecipe, Unreadable>] = []
        var pieces = [bytes]
        var photoBytes = 0
        do {
            let path = try spool.store { pieces.popLast() }.whole()
            try read(path: path, name: name ?? "Recipes", spool: spool) { found in
                results.append(found.result.map { $0.withPhotosInMemory(counting: &photoBytes) })
            }
        } catch {
            results.append(.failure(error as? Unreadable ?? .notReadable))
        }
        return results
    }

    static func read(path: String, name: String, spool: Spool, each: (Found) throws -> Void) throws {
        defer { spool.removeAll() }
        try withoutActuallyEscaping(each) { try SourceWalk(spool: spool, each: $0).read(path, name: name) }
    }
}

extension ImportedRecipe {
    /// Many recipes can name one photo, so the limit on unpacking does not bound their sum.
    fileprivate func withPhotosInMemory(counting total: inout Int) -> ImportedRecipe {
        var recipe = self
        recipe.photos = photos.compactMap { photo in
            guard case .file(let path, _) = photo else { return photo }
            guard total < SourceLimits.memory.unpackedBytes,
                let bytes = FileManager.default.contents(atPath: path)
            else { return nil }
            total += bytes.count
            return .bytes(bytes)
        }
        if recipe.photos.count < photos.count {
            recipe.warnings.append("A photo was skipped. Import the archive as a file to get it.")
        }
        return recipe
    }
}
