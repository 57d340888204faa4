import Foundation
import LarderCore

/// Swaps a data folder's contents for others, so that a crash at any point leaves the old or leads to
/// the new. The caller has the folder alone. How far it has come shows in what is on disk:
///
///     .restore-unchecked/    nothing is decided, and this is rubbish
///     .restore/outgoing/     it is decided, and the old files are moving in here
///     .restore/incoming/     alone: the old files are in `replaced`, and the new ones are moving out
struct Replacement {
    private let folder: DataFolder

    init(in folder: DataFolder) {
        self.folder = folder
    }

    private var decided: String { folder.path(of: .restore) }
    private var incoming: String { decided + "/incoming" }
    private var outgoing: String { decided + "/outgoing" }

    var isUnfinished: Bool { Disk.exists(decided) }

    /// `fill` puts the new contents into `incoming`. Once it has returned, there is no way back.
    func prepare<T>(_ fill: (_ incoming: String, _ scratch: String) throws -> T) throws -> T {
        let draft = folder.path(of: .restoreBeingChecked)
        Disk.discard(draft)
        defer { Disk.discard(draft) }
        for name in ["incoming", "outgoing", "scratch"] { try Disk.makeFolder(draft + "/" + name) }
        let result = try fill(draft + "/incoming", draft + "/scratch")
        Disk.discard(draft + "/scratch")
        // Whatever can be seen to fail has to fail now.
        for name in try namesToReplace(by: draft + "/incoming") {
            let path = folder.path + "/" + name
            guard Disk.canMove(path, into: draft) else { throw Problem.cannotSetAside(path) }
            try Disk.makeFolder(folder.path(of: .replaced))
        }
        try Disk.sync(draft)
        try Disk.move(draft, to: decided)
        try Disk.sync(folder.path)
        return result
    }

    func finishInterrupted() throws {
        guard isUnfinished else { return }
        let kept = try finish()
        let place = kept.map { " What it replaced is in \($0)." } ?? ""
        Log.write("Completed an interrupted restore.\(place)")
    }

    /// Returns the folder that holds the old contents, if this call put any there.
    func finish() throws -> String? {
        do {
            let kept = Disk.exists(outgoing) ? try setAside() : nil
            if Disk.exists(incoming) { try move(Disk.names(in: incoming), from: incoming, to: folder.path) }
            try FileManager.default.removeItem(atPath: decided)
            try Disk.sync(folder.path)
            return kept
        } catch {
            throw Problem(
                .unavailable, code: "restore_unfinished",
                cause: "The restore to \(folder.path) stopped part of the way. \(Problem(error).cause)",
                remedy: "Nothing is lost. Put that right and start Larder, which will complete the restore.")
        }
    }

    private func setAside() throws -> String? {
        try move(namesToReplace(by: incoming), from: folder.path, to: outgoing)
        var kept: String?
        if try Disk.names(in: outgoing).isEmpty {
            try FileManager.default.removeItem(atPath: outgoing)
        } else {
            let (replaced, name) = (folder.path(of: .replaced), unusedName())
            try Disk.makeFolder(replaced)
            try Disk.move(outgoing, to: replaced + "/" + name)
            try Disk.sync(replaced)
            kept = replaced + "/" + name
        }
        try Disk.sync(decided)
        return kept
    }

    /// A folder without a database may be anybody's, so there only what is in the way is moved. For that
    /// to hold after a crash, the database comes last.
    private func namesToReplace(by incoming: String) throws -> [String] {
        let arriving = try Disk.names(in: incoming).filter { DataFolder.Part(rawValue: $0) == nil }
        let present = Disk.exists(folder.databasePath) ? try folder.looseNames() : []
        return (Set(arriving + present).sorted() + DataFolder.Part.databaseFiles.map(\.rawValue))
            .filter { Disk.exists(folder.path + "/" + $0) }
    }

    private func move(_ names: [String], from source: String, to destination: String) throws {
        for name in names { try Disk.move(source + "/" + name, to: destination + "/" + name) }
        try Disk.sync(destination)
        try Disk.sync(source)
    }

    private func unusedName() -> String {
        let time = Date().formatted(.iso8601.timeSeparator(.omitted))
        var (name, count) = (time, 1)
        while Disk.exists(folder.path(of: .replaced) + "/" + name) {
            count += 1
            name = "\(time)-\(count)"
        }
        return name
    }
}
