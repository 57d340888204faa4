import Archive
import Foundation
import LarderCore

/// A file on its way to a server's import. A folder goes as a zip.
struct RecipeUpload {
    /// It is held in memory.
    static let mostMegabytes = 500

    let name: String
    let bytes: Data
}

extension RecipeUpload {
    init(path: String) throws(Problem) {
        let url = URL(fileURLWithPath: path).standardizedFileURL
        var isFolder: ObjCBool = false
        _ = FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
        do {
            let name = url.lastPathComponent
            self =
                isFolder.boolValue
                ? RecipeUpload(name: name + ".zip", bytes: try Self.zip(url))
                : RecipeUpload(name: name, bytes: try Self.contents(of: url, room: Self.mostMegabytes << 20))
        } catch {
            throw error as? Problem
                ?? Problem(
                    code: "unreadable", cause: "It is missing, or not yours to read.",
                    remedy: "Check the path and its permissions. An address begins with https://.")
        }
    }

    private static func contents(of url: URL, room: Int) throws -> Data {
        let bytes = try FileHandle(forReadingFrom: url).read(upToCount: room + 1) ?? Data()
        guard bytes.count <= room else {
            throw Problem(
                code: "import_too_large", cause: "This command sends at most \(mostMegabytes) MB at a time.",
                remedy: "Import it in the app, or with `larder import` on the server.")
        }
        return bytes
    }

    /// Without hidden files and links.
    private static func zip(_ folder: URL) throws -> Data {
        let scratch = try nameless()
        let writer = try ArchiveWriter(to: scratch.fileDescriptor, format: .zip)
        var room = mostMegabytes << 20
        for path in try FileManager.default.subpathsOfDirectory(atPath: folder.resolvingSymlinksInPath().path)
            .sorted()
        where !("/" + path).contains("/.") {
            let file = folder.appendingPathComponent(path)
            let type = try FileManager.default.attributesOfItem(atPath: file.path)[.type]
            guard type as? FileAttributeType == .typeRegular else { continue }
            let bytes = try contents(of: file, room: room)
            room -= bytes.count
            try writer.beginFile(
                at: folder.lastPathComponent + "/" + path, size: bytes.count, modified: .now,
                isCompressed: true)
            if !bytes.isEmpty { try writer.write(bytes) }
        }
        try writer.finish()
        try scratch.seek(toOffset: 0)
        return try scratch.readToEnd() ?? Data()
    }

    /// A temporary file that goes with its handle, however the command ends.
    private static func nameless() throws -> FileHandle {
        let path = NSTemporaryDirectory() + "/larder-" + UUID().uuidString
        let descriptor = open(path, O_RDWR | O_CREAT | O_EXCL, 0o600)
        guard descriptor >= 0 else {
            throw Problem(
                code: "disk_error", cause: "The folder could not be packed in \(NSTemporaryDirectory()).",
                remedy: "Name a folder that you can write to in TMPDIR.")
        }
        unlink(path)
        return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }
}
