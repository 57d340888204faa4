import Foundation

/// Goes through a folder or an archive, and the archives in it, a recipe at a time.
struct SourceWalk {
    let spool: Spool
    let each: (RecipeSource.Found) throws -> Void

    /// Where a file stands in the import.
    private struct Place {
        var name: String
        /// The archives around it.
        var depth = 0
        /// The stretch of the progress that is its own.
        var start = 0.0
        var end = 1.0
        /// What its entries' names begin with.
        var prefix = ""

        func part(_ index: Int, of count: Int) -> Place {
            var part = self
            part.start = start + (end - start) * Double(index) / Double(count)
            if index + 1 < count { part.end = start + (end - start) * Double(index + 1) / Double(count) }
            return part
        }
    }

    func read(_ path: String, name: String) throws {
        let place = Place(name: name)
        var status = stat()
        let type = stat(path, &status) == 0 ? status.st_mode & S_IFMT : S_IFREG
        if type == S_IFDIR {
            guard
                let entries = try attempt(
                    at: place, { () throws(Unreadable) in try spool.list(folder: path) })
            else { return }
            return try read((entries, nil), at: place)
        }
        let file = try attempt(at: place) { () throws(Unreadable) in
            guard type != S_IFREG else { return path }
            // A pipe can be read only once.
            let pipe = try SourceEntry.open(path)
            return try spool.store { try pipe.read(upToCount: 1 << 16).flatMap { $0.isEmpty ? nil : $0 } }
                .whole()
        }
        if let file { try read(SourceEntry(EntryPath(name), at: file), at: place, photos: nil) }
    }

    private func read(_ entry: SourceEntry, at place: Place, photos: NearbyPhotos?) throws {
        guard let (path, kind) = try attempt(at: place, entry.file.get) else { return }
        defer { spool.remove(path) }
        guard !kind.isPacked || place.depth < SourceLimits.depth else {
            return try fail(.nestedTooDeep, at: place)
        }
        switch kind {
        case .zip, .tar:
            let unpacked = try attempt(at: place) { () throws(Unreadable) in try spool.unpack(kind, at: path)
            }
            spool.remove(path)
            if let unpacked { try read(unpacked, at: place) }
        case .gzip: try read(gzip: path, named: entry.path, at: place, photos: photos)
        case .otherArchive: try fail(.otherArchive, at: place)
        case .picture: try fail(.binaryFile, at: place)
        case .document:
            let results = SourceDocument.recipes(at: path, name: entry.path.fileName)
            for (index, result) in results.enumerated() {
                let result = result.map {
                    photos?.adding(to: $0, at: entry.path, isAlone: results.count == 1) ?? $0
                }
                try each(
                    .init(
                        name: place.name, result: result, fraction: place.part(index, of: results.count).end))
            }
        }
    }

    private func read(gzip path: String, named name: EntryPath, at place: Place, photos: NearbyPhotos?) throws
    {
        guard let outcome = try attempt(at: place, { () throws(Unreadable) in try spool.gunzip(path) }) else {
            return
        }
        let name = name.fileName.hasSuffix(".gz") ? EntryPath(String(name.name.dropLast(3))) : name
        var inner = place
        inner.depth += 1
        switch outcome {
        case .tooLarge(let kind): try fail(.tooLarge(kind), at: place)
        case .stored(let file), .cutShort(let file):
            let entry = SourceEntry(name, at: file)
            let isWhole = (try? outcome.whole()) != nil
            guard entry.kind == .tar else {
                return isWhole
                    ? try read(entry, at: inner, photos: photos) : try fail(.damagedFile, at: place)
            }
            if place.depth == 0, photos == nil { spool.forgetBytes() }
            guard
                var tar = try attempt(
                    at: place, { () throws(Unreadable) in try spool.unpack(.tar, at: file) })
            else { return }
            spool.remove(file)
            // A tar that ends between two entries looks whole.
            if !isWhole, !tar.entries.contains(where: \.endsArchive) { tar.problem = .archiveCutShort }
            try read(tar, at: inner)
        }
    }

    private func read(_ unpacked: Spool.Unpacked, at place: Place) throws {
        let photos = NearbyPhotos(among: unpacked.entries)
        let entries = EnclosedExports(among: unpacked.entries, isOutermost: place.depth == 0)
            .entries.filter { $0.mayHoldRecipe(in: place.name) }
        for (index, entry) in entries.enumerated() {
            var inner = place.part(index, of: entries.count)
            inner.name = place.prefix + entry.path.name
            (inner.prefix, inner.depth) = (inner.name + "/", place.depth + 1)
            try read(entry, at: inner, photos: photos)
        }
        if let problem = unpacked.problem ?? (entries.isEmpty ? .noRecipeInside : nil) {
            try fail(problem, at: place)
        }
        for entry in unpacked.entries { if let file = try? entry.file.get() { spool.remove(file.path) } }
    }

    /// Reports a failure, and then gives nil.
    private func attempt<Value>(at place: Place, _ work: () throws(Unreadable) -> Value) throws -> Value? {
        let result = Result(catching: work)
        if case .failure(let problem) = result { try fail(problem, at: place) }
        return try? result.get()
    }

    private func fail(_ problem: Unreadable, at place: Place) throws {
        try each(.init(name: place.name, result: .failure(problem), fraction: place.end))
    }
}

extension SourceEntry {
    fileprivate var endsArchive: Bool { if case .failure(.archiveEndsHere) = file { true } else { false } }

    /// Not a photo, nor what an editor left in one of Grocery's packages.
    fileprivate func mayHoldRecipe(in container: String) -> Bool {
        guard kind == .document else { return kind != .picture }
        let name = path.fileName.lowercased()
        let isInPackage = (path.folder.last ?? container).lowercased().hasSuffix(".recipepackage")
        return !isInPackage || !name.hasPrefix(".") && [".recipe", ".md"].contains(where: name.hasSuffix)
    }
}
