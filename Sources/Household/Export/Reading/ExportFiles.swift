import Archive
import Foundation
import LarderCore

/// The files of something that is said to be an export. A name in it is only ever looked up here, so none
/// decides what is read or written on the disk.
struct ExportFiles: Sendable {
    static let mostEntries = 50_000
    static let mostBytes = 4 << 30
    /// As in `recipes/Soup.recipepackage/Photos/1.jpeg`.
    private static let deepestPath = 4

    /// Where on the disk each name is.
    private(set) var paths: [String: String] = [:]
    /// What a zip holds beside the export's folder, without the hidden files that desktops leave.
    private(set) var outside: [String] = []

    /// A zip is unpacked into `scratch`, under numbers.
    init(at path: String, scratch: String) throws {
        if case .folder? = try Disk.item(at: path) {
            try list(path, as: "", depth: 1)
            return
        }
        do { try unpack(path, into: scratch) } catch let error as ArchiveError {
            throw Problem.exportDamaged(
                "the zip is damaged or cut short (\(TypedText.tidied(error.message)))")
        }
        let roots = paths.keys.compactMap(HouseholdExport.root(ofManifestAt:))
        guard let root = roots.min(by: { $0.count < $1.count }), !root.isEmpty else { return }
        outside = paths.keys.filter { !$0.hasPrefix(root) && !"/\($0)".contains(#/\/\.[^\/]/#) }.sorted()
        let inside = paths.filter { $0.key.hasPrefix(root) }
        paths = Dictionary(inside.map { (String($0.key.dropFirst(root.count)), $0.value) }) { first, _ in
            first
        }
    }

    func open(_ name: String) throws -> OpenFile {
        guard let path = paths[name] else { throw Problem.exportDamaged("\(Self.shown(name)) is missing") }
        return try OpenFile(readingPlainFile: path)
    }

    /// In order, and without the hidden files that desktops leave.
    func names(under folder: String) -> [String] {
        paths.keys.filter { $0.hasPrefix(folder) && !$0.contains("/.") }.sorted()
    }

    /// Fit for a message, whatever it holds.
    static func shown(_ text: String) -> String {
        "“\(TypedText.tidied(String(text.unicodeScalars.prefix(200))))”"
    }

    private mutating func list(_ folder: String, as prefix: String, depth: Int) throws {
        for name in try Disk.names(in: folder) {
            let path = folder + "/" + name
            var status = stat()
            guard lstat(path, &status) == 0 else { throw DiskError(path) }
            switch status.st_mode & S_IFMT {
            case S_IFREG: paths[prefix + name] = path
            case S_IFDIR where depth < Self.deepestPath:
                try list(path, as: prefix + name + "/", depth: depth + 1)
            case S_IFDIR: continue
            default: throw Self.unsafe(prefix + name)
            }
        }
    }

    private mutating func unpack(_ path: String, into scratch: String) throws {
        let file = try OpenFile(reading: path)
        defer { withExtendedLifetime(file) {} }
        let reader = try ArchiveReader(from: file.descriptor)
        let room = try Disk.freeBytes(at: scratch) - Disk.headroom
        var (entries, bytes) = (0, 0)
        while let entry = try reader.nextEntry() {
            entries += 1
            guard entries <= Self.mostEntries else { throw Problem.exportTooLarge }
            let parts = entry.path.utf8.split(separator: UInt8(ascii: "/"))
            guard entry.kind != .other, entry.path.utf8.first != UInt8(ascii: "/"),
                !parts.contains(where: { $0.elementsEqual("..".utf8) })
            else { throw Self.unsafe(entry.path) }
            guard entry.kind == .file else { continue }
            let copy = try OpenFile(creating: "\(scratch)/\(entries)")
            guard paths.updateValue(copy.path, forKey: entry.path) == nil else {
                throw Problem.exportDamaged("it holds \(Self.shown(entry.path)) twice")
            }
            while let piece = try reader.nextPiece() {
                bytes += piece.count
                guard bytes <= Self.mostBytes else { throw Problem.exportTooLarge }
                guard bytes <= room else { throw DiskError(scratch, code: ENOSPC) }
                try copy.write(piece)
            }
        }
    }

    private static func unsafe(_ name: String) -> Problem {
        .exportDamaged("\(shown(name)) is a link, or leads out of it")
    }
}
