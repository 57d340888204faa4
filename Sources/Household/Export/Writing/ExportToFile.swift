import Foundation
import LarderCore
import SQLite

extension DataFolder {
    /// Writes a household to a zip, whether or not a server is running. If it throws, `given` is as it was.
    package func export(_ choice: Households.Choice, to given: String) throws {
        let file = URL(fileURLWithPath: given).resolvingSymlinksInPath().path
        let parent = Disk.parent(of: file)
        guard Disk.exists(databasePath) else { throw nothingToExport }
        guard case .folder? = try Disk.item(at: parent) else { throw DiskError(parent, code: ENOENT) }
        guard try mayExport(to: file) else {
            throw Problem(
                .conflict, code: "would_overwrite",
                cause: "\(given) is taken by something that is not an export, so it was left alone.",
                remedy: "Choose another name, such as larder.zip.")
        }
        let households = try Households(in: self)
        defer { households.close() }
        do {
            // Beside the file, so that it gets its name only when it is whole.
            let zip = try ZipWriter(on: Workbench(in: parent), at: households.now())
            defer { withExtendedLifetime(zip) {} }
            try households.database.read { database in
                let records = Records(database: database, household: try household(choice, in: database))
                try ExportWriter(records: records, shelf: households.photoShelf, zip: zip)
                    .writeHousehold(at: households.now())
            }
            let whole = try zip.finish()
            try whole.sync()
            try Disk.move(whole.path, to: file)
            try Disk.sync(parent)
        } catch let error as DiskError where error.path.contains(Workbench.prefix) {
            throw DiskError(file, code: error.code)
        }
    }

    private var nothingToExport: Problem {
        Problem(
            .missing, code: "nothing_to_export", cause: "There is no household in \(path).",
            remedy: "Name the server's data folder with --data DIR.")
    }

    /// It makes none.
    private func household(_ choice: Households.Choice, in database: Connection) throws -> HouseholdID {
        let lookUp = Write(database: database, now: Date())
        if case .numbered = choice { return try lookUp.household(choice) }
        guard case .first = choice, let first = try lookUp.firstHousehold() else { throw nothingToExport }
        return first
    }

    private func mayExport(to file: String) throws -> Bool {
        if Disk.identity(of: Disk.parent(of: file)) == Disk.identity(of: path),
            Part(rawValue: URL(fileURLWithPath: file).lastPathComponent) != nil
        {
            return false
        }
        // An empty file is what `mktemp` hands to a script.
        guard case .file(let size)? = try Disk.item(at: file) else { return !Disk.exists(file) }
        return size == 0 || HouseholdExport.recognises(path: file)
    }
}
