/// The entries of an archive or a folder, without the tables of the Larder exports among them.
///
/// An export that is all there is gives its recipes. One among other files gives a refusal: its recipes would
/// lose their ids, and be there twice once the export itself is imported.
struct EnclosedExports {
    private static let manifest = "larder-export.json"

    let entries: [SourceEntry]

    init(among all: [SourceEntry], isOutermost: Bool) {
        let roots = Set(all.filter { $0.path.fileName == Self.manifest }.map(\.path.folder))
        let depths = Set(roots.map(\.count))
        if isOutermost, roots == [[]] {
            entries = all.filter { $0.path.folder.first == "recipes" || $0.kind == nil }
            return
        }
        entries = all.compactMap { entry in
            if entry.path.fileName == Self.manifest {
                return SourceEntry(entry.path, refused: .enclosedExport)
            }
            let isInside = depths.contains { roots.contains(Array(entry.path.folder.prefix($0))) }
            return isInside ? nil : entry
        }
    }
}
