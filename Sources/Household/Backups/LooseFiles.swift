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
            guard let item = try Disk.item(at: file), let identity = Disk.identity(of: file),
                !passedOver.contains(identity)
            else { continue }
            switch item {
            case .file(let size):
                files.append((name, size))
            case .folder:
                passedOver.insert(identity)
                waiting += try Disk.names(in: file).filter { !$0.hasPrefix(Workbench.prefix) }.reversed()
                    .map { name + "/" + $0 }
            case .other:
                continue
            }
        }
        return files
    }

    var databaseIdentities: Set<String> {
        Set(Part.databaseFiles.map(path(of:)).compactMap(Disk.identity))
    }
}
