import SQLite

/// Decides which household's folder is visited when. It belongs to the mirror's thread.
///
/// A folder is visited when inotify or a write says so. All are also scanned in turn, for the disks that
/// inotify hears nothing from: a few at a time, with rests that keep a large idle server idle.
final class MirrorRounds {
    typealias Moment = ContinuousClock.Instant

    /// Events come in bursts, and one visit serves a whole burst.
    private static let gathering = Duration.milliseconds(100)
    private static let scanTime = Duration.milliseconds(20)
    private static let rests = Duration.seconds(15)...Duration.seconds(600)
    private static let restForEachUnitOfWork = 200

    private enum Pace { case catchingUp, resting }

    let watcher = FolderWatcher()
    private let households: Households
    private let data: DataFolder
    private let stop: Stop
    private var folders: [HouseholdID: RecipeFolder] = [:]
    private var due: [HouseholdID: Moment] = [:]
    private var writesDue: Moment?
    private var unscanned: [HouseholdID] = []
    private var scanDue = Moment.now
    private var pace = Pace.catchingUp

    init(of households: Households, in data: DataFolder, unless stop: Stop) {
        (self.households, self.data, self.stop) = (households, data, stop)
    }

    var nextWork: Moment { min(scanDue, writesDue ?? scanDue, due.values.min() ?? scanDue) }

    func expectWrites() {
        writesDue = writesDue ?? .now + Self.gathering
    }

    /// Does a little of what is due, so that no household keeps another waiting for long.
    func work(takingWrites takeWrites: () -> FolderMirror.Writes) {
        switch watcher.news() {
        case .households(let touched):
            for household in touched { plan(household, at: .now + Self.gathering) }
        case .unknown:
            (unscanned, scanDue, pace) = ([], .now, .catchingUp)
        }
        if let moment = writesDue, moment <= .now {
            writesDue = nil
            let writes = takeWrites()
            let candidates = writes.mayBeAnywhere ? everyHousehold() : Array(writes.households)
            // Most writes are to a list.
            for household in candidates where folders[household]?.isBehind != false {
                plan(household, at: .now)
            }
        }
        if let (household, moment) = due.min(by: { $0.value < $1.value }), moment <= .now { visit(household) }
        if scanDue <= .now { scan() }
    }

    private func plan(_ household: HouseholdID, at moment: Moment) {
        due[household] = min(moment, due[household] ?? moment)
    }

    private func scan() {
        let start = Moment.now
        if unscanned.isEmpty { unscanned = everyHousehold().reversed() }
        while let household = unscanned.popLast() {
            visit(household)
            if start.duration(to: .now) > Self.scanTime { break }
        }
        if unscanned.isEmpty { pace = .resting }
        let earned = start.duration(to: .now) * Self.restForEachUnitOfWork
        let rest = min(max(earned, Self.rests.lowerBound), Self.rests.upperBound)
        scanDue = .now + (pace == .resting ? rest : .zero)
    }

    private func visit(_ household: HouseholdID) {
        let folder = folders[household] ?? RecipeFolder(of: household, among: households, in: data)
        folders[household] = folder
        due[household] = nil
        do {
            if let again = try Visit(to: folder, watcher: watcher, unless: stop).run() {
                // Behind whoever has been waiting meanwhile.
                plan(household, at: max(again, .now))
            }
        } catch {
            if !stop.isRequested { folder.log(error, about: folder.path) }
        }
    }

    /// With those that have gone and left files behind.
    private func everyHousehold() -> [HouseholdID] {
        do {
            return try households.database.read {
                try $0.fetchAll(
                    HouseholdID.self,
                    "SELECT id FROM household UNION SELECT DISTINCT household FROM recipe_file ORDER BY 1")
            }
        } catch {
            Log.write("The recipe folders could not be listed: \(error)")
            return []
        }
    }
}
