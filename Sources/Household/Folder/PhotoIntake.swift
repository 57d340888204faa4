import LarderCore

/// The photos of a package that its text names, added to the household.
struct PhotoIntake: Sendable {
    /// For the package's record.
    private(set) var files: [String: FileRecord.PhotoFile] = [:]
    /// The names that stand for another photo than they did.
    private(set) var changed: [String: ID<Photo>] = [:]
    /// False if one has to be tried again, as when `vipsthumbnail` is missing.
    private(set) var isComplete = true

    init(
        from entry: FolderEntry, for text: String, knowing known: [String: FileRecord.PhotoFile],
        into folder: RecipeFolder
    ) throws {
        files = known.filter { entry.photos[$0.key]?.stamp == $0.value.stamp }
        for name in Recipe(text).photoNames {
            // Only names that were found in the folder are opened, so a text cannot reach out of it.
            guard files[name] == nil, let index = entry.photos.index(forKey: name) else { continue }
            let (fileName, status) = entry.photos[index]
            let path = entry.photosPath + "/" + fileName
            guard status.kind == .file else {
                Log.write("Skipped \(path.debugDescription): it is a link, or not a plain file.")
                files[name] = .init(stamp: status.stamp, id: nil)
                continue
            }
            do {
                let id = try folder.addPhoto(at: path)
                files[name] = .init(stamp: status.stamp, id: id)
                if id != known[name]?.id { changed[name] = id }
            } catch {
                let problem = Problem(error)
                if problem == .stopping { throw problem }
                folder.log(error, about: path)
                if [.invalid, .tooLarge].contains(problem.kind) {
                    files[name] = .init(stamp: status.stamp, id: nil)
                } else {
                    isComplete = false
                }
            }
        }
    }

    func apply(to recipe: StoredRecipe, in transaction: Transaction) throws {
        var photos = recipe.photos
        for (name, id) in changed { photos[name] = name == id.fileName ? nil : id.rawValue }
        if photos != recipe.photos { try transaction.apply(SetRecipePhotos(id: recipe.id, photos: photos)) }
    }
}
