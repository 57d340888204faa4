import Foundation

extension DataFolder {
    /// The names at the top of the folder that are data, the database aside.
    func looseNames() throws -> [String] {
        let database = databaseIdentities
        return try Disk.names(in: path).filter { name in
            let file = path + "/" + name
            return Part(rawValue: name) == nil && !name.hasPrefix(Workbench.prefix)
                && !database.contains(Disk.identity(of: file) ?? "")
                && BackupFile(path: file).leadingManifest == nil
        }
    }

    /// The files under those names, by their paths in the folder. Links are followed, since photos may
    /// have been moved to a larger disk.
    func looseFiles() throws -> [(name: String, size: Int)] {
        var files: [(name: String, size: Int)] = []
        var passedOver = Set(([path] + Part.allCases.map(path(of:))).compactMap(Disk.identity))
        var waiting = Array(try looseNames().reversed())
        while let name = waiting.popLast() {
            let file = path + "/" + name
            guard !isStrayInRecipeFolder(name), let item = try Disk.item(at: file),
                let identity = Disk.identity(of: file),
                !passedOver.contains(identity)
            else { continue }
            switch item {
            case .file(let size):
                files.append((name, size))
            case .folder:
                passedOver.insert(identity)
                waiting += try names(inOrGoneFrom: file).filter { !$0.hasPrefix(Workbench.prefix) }.reversed()
                    .map { name + "/" + $0 }
            case .other:
                continue
            }
        }
        return files
    }

    /// People put all sorts into a recipe folder. A link there must not lead a backup out of it, nor a file
    /// that cannot be read stop one.
    private func isStrayInRecipeFolder(_ name: String) -> Bool {
        let parts = name.utf8.split(separator: UInt8(ascii: "/"))
        guard parts.count > 2, parts[0].elementsEqual(Self.recipesName.utf8) else { return false }
        let file = path + "/" + name
        guard let kind = FileStatus(file)?.kind, kind != .link else { return true }
        guard access(file, kind == .folder ? R_OK | X_OK : R_OK) != 0, errno != ENOENT else { return false }
        Log.write("\(file.debugDescription) cannot be read, so it is left out of backups.")
        return true
    }

    /// The server may rename a package, or clear a photo away, while they are being listed.
    private func names(inOrGoneFrom folder: String) throws -> [String] {
        do { return try Disk.names(in: folder) } catch  where !Disk.exists(folder) { return [] }
    }

    var databaseIdentities: Set<String> {
        Set(Part.databaseFiles.map(path(of:)).compactMap(Disk.identity))
    }
}
