import Archive
import Foundation
import LarderCore

/// A whole household as open files. `docs/export.md` has the format, which every later release must read.
package enum HouseholdExport {
    /// `larder-export.json`.
    struct Manifest: Codable, Sendable {
        static let name = "larder-export.json"
        static let newestFormat = 1

        /// The layout of the files.
        var format = newestFormat
        /// How many of `Schema.migrations` the tables have had.
        var schema = Schema.migrations.count
        let exportedAt: String
        let tables: [String]
    }

    static let recipesFolder = "recipes/"
    /// For those that no package holds, such as an earlier version's.
    static let photosFolder = "data/photos/"
    static let changesPath = "data/changes.json"

    static func path(ofTable name: String) -> String { "data/\(name).json" }

    /// The tables that no export holds, and why. Every other one must be keyed by `(household, id)`.
    static let leftOut = [
        "setting": "It is the server's.",
        "household": "Its number never leaves the server.",
        "device": "It holds sign-ins.",
        "invite": "It holds sign-ins.",
        "calendar_feed": "It holds secret addresses.",
        "push_subscription": "It holds devices' secret addresses.",
        "queued_notice": "It belongs to devices.",
        "announcement": "It belongs to devices.",
        "food_note": "It belongs to devices.",
        "remembered_answer": "It belongs to devices.",
        "change_log": "Only the order of the changes is needed, which `changesPath` has.",
        "recipe_file": "It describes this machine's files.",
        "photo": "It says who may read which photo, which only having its bytes can prove.",
        "route": "It is learned again from the trips and drags.",
        "task_mirror": "It is made again from the lists.",
        "task_list": "It is made again from the lists.",
        "task": "It is made again from the lists.",
        "past_task": "It serves this server's ETags and sync tokens.",
        "task_token": "It serves this server's ETags and sync tokens.",
        "task_fetch": "It belongs to devices.",
        "sent_task": "It belongs to devices.",
        "task_style": "It belongs to devices.",
        "timer": "One from an old export would ring at once.",
    ]

    /// Whether a zip, or the folder that one was unpacked to, says that it is an export. It may be damaged.
    package static func recognises(path: String) -> Bool {
        switch try? Disk.item(at: path) {
        case .folder?:
            return Disk.exists(path + "/" + Manifest.name)
        case .file?:
            guard let file = try? OpenFile(reading: path),
                (try? file.read(upTo: 2, at: 0)) == Data("PK".utf8),
                let reader = try? ArchiveReader(from: file.descriptor)
            else { return false }
            defer { withExtendedLifetime(file) {} }
            for _ in 0..<ExportFiles.mostEntries {
                guard let entry = try? reader.nextEntry() else { break }
                if root(ofManifestAt: entry.path) != nil { return true }
            }
            return false
        case .other?, nil:
            return false
        }
    }

    /// What comes before the manifest's name. Packing an export again often puts it in a folder.
    static func root(ofManifestAt path: String) -> String? {
        let parts = path.split(separator: "/").filter { $0 != "." }
        return parts.last == Manifest.name[...] && parts.count <= 2
            ? String(path.dropLast(Manifest.name.count)) : nil
    }
}

extension Problem {
    static func exportDamaged(_ fault: String) -> Problem {
        Problem(
            code: "export_damaged", cause: "This export cannot be imported: \(fault). Nothing was changed.",
            remedy: "Export the household again, or undo the edit. Only its recipes are meant to be edited.")
    }

    static let exportTooNew = Problem(
        code: "export_too_new", cause: "This export was made by a newer Larder. Nothing was changed.",
        remedy: "Update this Larder, and import it again.")

    static let exportTooLarge = Problem(
        .tooLarge, code: "export_too_large",
        cause: """
            A zipped export can hold at most \(ExportFiles.mostBytes >> 30) GB in \
            \(Limit.written(ExportFiles.mostEntries)) files. Nothing was changed.
            """,
        remedy: "Unzip it on the server, and give the folder to `larder import`.")
}
