import Foundation
import LarderCore
import SQLite

/// One look at a household's folder. It takes in what people have changed there, and only then writes
/// what has changed in the app.
final class Visit {
    typealias Moment = ContinuousClock.Instant
    typealias RecipeID = ID<StoredRecipe>

    /// How long something has to stay as it is before it is believed.
    enum Patience {
        static let edit = Duration.seconds(1)
        /// Editors that save by renaming leave no file for a moment.
        static let missing = Duration.seconds(2)
        /// For a file that is empty, or ends in the middle of what it said before.
        static let doubtful = Duration.seconds(5)
        /// The longest that recipes wait for new files, any of which may turn out to be theirs.
        static let newcomers = Duration.seconds(10)
    }

    /// After this long, the rest is left to another visit.
    private static let longest = Duration.seconds(2)

    let folder: RecipeFolder
    let watcher: FolderWatcher
    let writer: CarefulWriter
    let now: Moment
    var entries: [EntryName: FolderEntry] = [:]
    var records: [RecipeID: FileRecord] = [:]
    /// The records as the database has them.
    var savedRecords: [RecipeID: FileRecord] = [:]
    lazy var takenNames = TakenNames(Set(entries.keys).union(records.values.map(\.name)))
    private var sightings: [String: RecipeFolder.Sighting] = [:]
    private var again: Moment?
    private var deadline = Moment.now
    private let stop: Stop

    init(to folder: RecipeFolder, watcher: FolderWatcher, unless stop: Stop, at now: Moment = .now) {
        (self.folder, self.watcher, self.stop, self.now) = (folder, watcher, stop, now)
        writer = CarefulWriter(in: folder.path)
    }

    /// Gives the time for another visit, if something is left to do.
    func run() throws -> Moment? {
        defer { folder.sightings = sightings }
        let (isAlive, found) = try folder.read { try ($0.householdExists(), FileRecord.all(in: $0)) }
        for record in found { records[record.recipe] = record }
        savedRecords = records
        guard try open(making: isAlive) else { return again }
        // Counted from here, so that even the largest folder gets something done.
        deadline = .now + Self.longest
        if isAlive { try bringInStep() } else { clearAway() }
        try saveRecords()
        return again
    }

    /// Whether `key` has had this stamp for long enough. If not, another visit comes when it will have.
    func isQuiet(_ key: String, stamp: String = "", for patience: Duration) -> Bool {
        let known = sightings[key] ?? folder.sightings[key]
        let sighting = known.flatMap { $0.stamp == stamp ? $0 : nil } ?? .init(stamp: stamp, since: now)
        sightings[key] = sighting
        if sighting.since + patience > now { comeBack(at: sighting.since + patience) }
        return sighting.since + patience <= now
    }

    func isSkipped(_ entry: FolderEntry) -> Bool {
        sightings[entry.name.text]?.isSkipped == true
    }

    func skipUntilChanged(_ entry: FolderEntry) {
        sightings[entry.name.text]?.isSkipped = true
    }

    func comeBack(at moment: Moment) {
        again = min(moment, again ?? moment)
    }

    func hasTimeLeft() -> Bool {
        if Moment.now < deadline, !stop.isRequested { return true }
        comeBack(at: now)
        return false
    }

    /// False if the folder has only just gone, and whoever removed it may not have finished.
    private func open(making isWanted: Bool) throws -> Bool {
        if try Disk.item(at: folder.path) == nil {
            guard isWanted else { return true }
            guard folder.visitedVersion == nil || isQuiet("/", for: Patience.missing) else { return false }
            try Disk.makeFolder(folder.path)
        }
        func watch(_ path: String) { watcher.watch(path, of: folder.household) }
        watch(folder.path)
        for name in try Disk.names(in: folder.path).compactMap(EntryName.init) {
            let entry = entries[name] == nil ? FolderEntry(name, in: folder.path, willList: watch) : nil
            if let entry {
                entries[name] = entry
            } else if entries[name] != nil || name.text.contains("\u{FFFD}") {
                let path = (folder.path + "/" + name.text).debugDescription
                Log.write("Skipped \(path): its name is not UTF-8, or reads the same as another's.")
            }
        }
        return true
    }

    private func bringInStep() throws {
        let (unsettled, areNewcomersWaiting) = try takeInChanges()
        let awaitsNewcomers = areNewcomersWaiting && !isQuiet("/new", for: Patience.newcomers)
        let versions = try folder.read { try $0.recipeVersionsForMirror() }
        folder.visitedVersion = versions.map(\.version).max() ?? 0
        for (id, version, state) in versions where !unsettled.contains(id) {
            let record = records[id]
            let isDue =
                if let record, entries[record.name] != nil {
                    record.written != version
                } else if record != nil {
                    isQuiet("/" + id.rawValue, for: Patience.missing) && !awaitsNewcomers
                } else {
                    state == .kept && !awaitsNewcomers
                }
            if isDue, hasTimeLeft() { attempt { try writeOut(id) } }
        }
    }

    /// For a household that has joined another, which has its recipes now.
    private func clearAway() {
        for record in records.values where hasTimeLeft() {
            attempt { try removeFiles(of: record) }
            records[record.recipe] = nil
        }
        guard records.isEmpty else { return }
        writer.finish()
        if rmdir(folder.path) != 0, errno == ENOTEMPTY {
            Log.write(
                "A household has joined another. What Larder had not taken in is left in \(folder.path).")
        }
    }

    /// One recipe's failure does not hold up the others. The next visit tries it again.
    private func attempt(_ work: () throws -> Void) {
        do {
            try work()
        } catch is CarefulWriter.Overtaken {
            return
        } catch {
            folder.log(error, about: folder.path)
        }
    }

    private func saveRecords() throws {
        try writer.sync()
        let changed = records.values.filter { $0 != savedRecords[$0.recipe] }
        let gone = savedRecords.keys.filter { records[$0] == nil }
        guard !changed.isEmpty || !gone.isEmpty else { return }
        try folder.write { transaction in
            for record in changed { try record.save(in: transaction.records) }
            for id in gone { try FileRecord.delete(id, in: transaction.records) }
        }
    }
}

extension Records {
    fileprivate func householdExists() throws -> Bool {
        try database.fetchOne(Int.self, "SELECT 1 FROM household WHERE id = \(household)") != nil
    }

    /// Oldest first, so that the oldest of several with one title gets the plain name.
    func recipeVersionsForMirror() throws -> [(id: ID<StoredRecipe>, version: Int, state: StoredRecipe.State)]
    {
        try database.fetchAll(
            "SELECT id, version, state FROM recipe WHERE household = \(household) ORDER BY created, id"
        ) { try ($0.next(), $0.next(), $0.next()) }
    }
}
