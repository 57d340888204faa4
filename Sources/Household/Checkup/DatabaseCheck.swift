import Foundation
import LarderCore
import SQLite

/// Whether the database is there, whole, and of a schema that this Larder reads.
struct DatabaseCheck {
    let finding: Finding
    private(set) var url: String?

    init(_ patient: Patient, backups: BackupCheck) {
        let path = patient.folder.databasePath
        func restoring(_ file: String?, _ words: String, otherwise: String) -> Finding.Remedy {
            file.map { .init(words, command: patient.larder("restore", $0)) } ?? .init(otherwise)
        }
        func afterLoss(otherwise: String) -> Finding.Remedy {
            restoring(
                backups.newestWhole(), "Stop the server, and restore the newest backup that is whole:",
                otherwise: otherwise)
        }
        let startAnew = "Name the server's folder with --data DIR, or start the server to make a database."
        do {
            guard case .file(let size)? = try Disk.item(at: path), size > 0 else {
                finding = .fault("\(path) is missing or empty.", afterLoss(otherwise: startAnew))
                return
            }
            let file = try DatabaseFile(inspecting: path)
            let version = try file.version(among: Schema.migrations)
            try file.checkIntegrity()
            guard version > 0 else {
                finding = .fault("\(path) holds nothing of Larder's.", afterLoss(otherwise: startAnew))
                return
            }
            let count = try file.fetchOne(Int.self, "SELECT count(*) FROM household") ?? 0
            // A running server has its newest pages in the write-ahead log, and not in the file.
            let pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size" as SQL
            let bytes = try file.fetchOne(Int.self, pages) ?? size
            url = try file.fetchOne(String.self, "SELECT value FROM setting WHERE name = 'url'")
            let upgrade =
                version < Schema.migrations.count
                ? " The next start backs it up and upgrades it to schema \(Schema.migrations.count)." : ""
            finding = .fine(
                "It is whole: \(bytes.asSize), schema \(version), \(count) household\(count == 1 ? "" : "s").\(upgrade)"
            )
        } catch let error as Migrations.TooNew {
            finding = .fault(
                Problem(error).cause,
                restoring(
                    backups.newestBeforeUpgrade(),
                    "Run the newer Larder again. Or go back to before the upgrade, and lose what came after:",
                    otherwise: Problem(error).remedy))
        } catch let error as DatabaseError where error.kind == .damaged || error.kind == .statement {
            finding = .fault(
                "\(path) is damaged: \(error.message).",
                afterLoss(
                    otherwise: "Stop the server, and run `larder restore` on a backup. This folder has none.")
            )
        } catch {
            finding = Finding(Problem(error))
        }
    }
}
