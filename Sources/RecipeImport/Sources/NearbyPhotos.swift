import Foundation
import LarderCore

/// The pictures of one archive or folder, found by where each app puts them. Case does not count.
struct NearbyPhotos {
    private struct Picture {
        let path: String
        let entry: EntryPath
    }

    private static let mostForOneRecipe = 50
    /// Mealie's, Tandoor's and Nextcloud's names for the one photo, the largest copies first.
    private static let mainNames = ["original", "image", "full", "min-original", "thumb", "tiny-original"]

    /// By path, and by path without extension. "Soup.2.jpg", for a step in Cooklang, is also under "Soup".
    private var pictures: [String: [Picture]] = [:]
    private var documentCounts: [String: Int] = [:]

    init(among entries: [SourceEntry]) {
        for (_, entry) in entries.map({ ($0.path.stem.lowercased(), $0) }).sorted(by: { $0.0 < $1.0 }) {
            guard let (path, kind) = try? entry.file.get() else { continue }
            let (folder, stem) = (entry.path.folder, entry.path.stem)
            guard kind == .picture else {
                documentCounts[Self.key(folder), default: 0] += 1
                continue
            }
            var names: Set = [entry.path.fileName, stem]
            if let dot = stem.lastIndex(of: "."), Int(stem[dot...].dropFirst()) != nil {
                names.insert(String(stem[..<dot]))
            }
            // Mealie keeps the pictures of a recipe's steps there.
            if folder.last == "assets" { names.insert("") }
            for name in names {
                pictures[Self.key(folder + [name]), default: []].append(
                    Picture(path: path, entry: entry.path))
            }
        }
    }

    /// `isAlone` is whether its file holds no other recipe.
    func adding(to recipe: ImportedRecipe, at path: EntryPath, isAlone: Bool) -> ImportedRecipe {
        var recipe = recipe
        var missing: [String] = []
        if let original = recipe.original {
            recipe.photos = Recipe(original).photoNames.compactMap { name in
                guard !Self.isRemote(name) else { return nil }
                let picture = find("Photos/" + name, from: path) ?? find(name, from: path)
                if picture == nil { missing.append(name) }
                return picture.map { .file(path: $0.path, name: name) }
            }
        } else {
            var files: [String] = []
            let others = recipe.photos.filter { photo in
                guard case .address(let address) = photo, !Self.isRemote(address) else { return true }
                if let picture = find(address, from: path) {
                    files.append(picture.path)
                } else {
                    missing.append(address)
                }
                return false
            }
            if files.isEmpty, isAlone { files = unnamed(for: path).map(\.path) }
            if !files.isEmpty { missing = [] }
            // An address beside a file is where that file once came from.
            recipe.photos =
                files.map { .file(path: $0, name: nil) }
                + others.filter { if case .address = $0 { files.isEmpty } else { true } }
        }
        recipe.warnings += missing.prefix(Self.mostForOneRecipe).map {
            "The photo \"\($0.prefix(200))\" is not among the files."
        }
        if recipe.photos.count > Self.mostForOneRecipe {
            recipe.photos.removeSubrange(Self.mostForOneRecipe...)
            recipe.warnings.append("Only the first \(Self.mostForOneRecipe) photos were kept.")
        }
        return recipe
    }

    /// The photos that belong to a recipe by their own names.
    private func unnamed(for path: EntryPath) -> [Picture] {
        let folder = path.folder
        let places = [folder, folder + ["images"], folder.dropLast() + ["images"]]
        if let own = places.lazy.compactMap({ pictures[Self.key($0 + [path.stem])] }).first { return own }
        let hasOwnFolder =
            documentCounts[Self.key(folder)] == 1 || ["recipe", folder.last].contains(path.stem)
        guard hasOwnFolder else { return [] }
        let candidates = Self.mainNames.flatMap { [folder + [$0], folder + ["images", $0]] }
        let main = candidates.lazy.compactMap { pictures[Self.key($0)]?.first }.first
        let assets = path.stem == folder.last ? pictures[Self.key(folder + ["assets", ""])] : nil
        return [main].compactMap(\.self) + (assets ?? [])
    }

    /// By a path from the recipe's folder. It is looked up among the entries, never on disk.
    private func find(_ address: String, from path: EntryPath) -> Picture? {
        for spelling in [address, address.removingPercentEncoding].compactMap(\.self) {
            var parts = path.folder
            for part in EntryPath(spelling).parts {
                if part == ".." { _ = parts.popLast() } else { parts.append(part) }
            }
            let found = pictures[Self.key(parts)] ?? []
            if let picture = found.first(where: { $0.entry.fileName == parts.last }) ?? found.first {
                return picture
            }
        }
        return nil
    }

    private static func isRemote(_ address: String) -> Bool {
        ["http://", "https://", "//"].contains(where: address.lowercased().hasPrefix)
    }

    private static func key(_ parts: [String]) -> String {
        parts.joined(separator: "/").lowercased()
    }
}
