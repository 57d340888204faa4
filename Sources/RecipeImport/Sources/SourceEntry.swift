import Foundation
import LarderCore

/// A file of an archive or a folder.
struct SourceEntry {
    /// For people, and for matching photos to recipes.
    let path: EntryPath
    /// Where its bytes are on disk, or why they are not.
    var file: Result<(path: String, kind: FileKind), Unreadable>

    init(_ path: EntryPath, refused problem: Unreadable) {
        (self.path, file) = (path, .failure(problem))
    }

    init(_ path: EntryPath, at place: String) {
        self.path = path
        file = Result { () throws(Unreadable) in
            (place, FileKind(start: try Self.bytes(at: place, upTo: FileKind.startBytes)))
        }
    }

    var kind: FileKind? { try? file.get().kind }

    static func open(_ path: String) throws(Unreadable) -> FileHandle {
        guard let file = FileHandle(forReadingAtPath: path) else {
            throw FileManager.default.fileExists(atPath: path) ? .notReadable : .noSuchFile
        }
        return file
    }

    static func bytes(at path: String, upTo count: Int) throws(Unreadable) -> Data {
        let file = try open(path)
        defer { try? file.close() }
        do { return try file.read(upToCount: count) ?? Data() } catch { throw .notReadable }
    }
}

/// A path inside an archive or a folder, as it is spelled there.
struct EntryPath {
    let parts: [String]
    /// Fit for a report.
    let name: String
    let refusal: Unreadable?

    init(_ spelled: String) {
        let bytes = spelled.utf8.prefix(SourceLimits.pathBytes)
        // By bytes: to a `String`, a slash with an accent after it is no slash. Windows writes the other one.
        let isSlash = { (byte: UInt8) in byte == UInt8(ascii: "/") || byte == UInt8(ascii: "\\") }
        parts = bytes.split(whereSeparator: isSlash).map { String(decoding: $0, as: UTF8.self) }
            .filter { $0 != "." }
        let hasDrive = parts.count > 1 && parts[0].utf8.count == 2 && parts[0].hasSuffix(":")
        let leadsOut = bytes.first.map(isSlash) == true || hasDrive || parts.contains("..")
        refusal = leadsOut ? .unsafePath : spelled.utf8.count > bytes.count ? .longPath : nil
        name = TypedText.tidied(
            leadsOut ? String(decoding: bytes, as: UTF8.self) : parts.joined(separator: "/"))
    }

    var folder: [String] { parts.dropLast() }
    var fileName: String { parts.last ?? "" }
    /// The file's name without its extension.
    var stem: String { String(fileName[..<(fileName.lastIndex(of: ".") ?? fileName.endIndex)]) }

    /// What systems and tools leave among people's files.
    var isClutter: Bool {
        parts.contains { $0.hasPrefix("._") || Self.clutter.contains($0.lowercased()) }
    }

    private static let clutter: Set = [
        "__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".directory", ".git", ".gitignore",
        ".gitattributes", ".obsidian", ".trash", ".stfolder", ".stversions", ".nomedia",
    ]
}
