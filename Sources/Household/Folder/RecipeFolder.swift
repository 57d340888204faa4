import Foundation
import LarderCore
import SQLite

/// One household's folder, and what is remembered of it between visits. It belongs to the mirror's thread.
final class RecipeFolder {
    /// An entry that differs from its record, and since when it has been as it is.
    struct Sighting {
        let stamp: String
        let since: ContinuousClock.Instant
        /// It has been tried, and is not tried again until it changes.
        var isSkipped = false
    }

    /// A name that a recipe was moved away from. An editor that has it open still saves there.
    struct FormerName {
        let recipe: ID<StoredRecipe>
        let base: ChangeID
        let since: ContinuousClock.Instant
    }

    let household: HouseholdID
    let households: Households
    let path: String
    var sightings: [String: Sighting] = [:]
    var formerNames: [EntryName: FormerName] = [:]
    /// The newest version among the recipes at the last visit. Nil before the first.
    var visitedVersion: Int?

    init(of household: HouseholdID, among households: Households, in data: DataFolder) {
        self.household = household
        self.households = households
        path = "\(data.recipesPath)/\(household.rawValue)"
    }

    /// Whether a recipe has changed since the last visit.
    var isBehind: Bool {
        let newest: SQL = "SELECT coalesce(max(version), 0) FROM recipe WHERE household = \(household)"
        return (try? read { try $0.database.fetchOne(Int.self, newest) }) != visitedVersion
    }

    func read<T>(_ body: (Records) throws -> T) throws -> T {
        try households.database.read { try body(Records(database: $0, household: household)) }
    }

    func write<T: Sendable>(_ body: @escaping @Sendable (Transaction) throws -> T) throws -> T {
        try blocking { [households, household] in
            try await households.write { try body($0.transaction(in: household)) }
        }
    }

    func addPhoto(at path: String) throws -> ID<Photo> {
        try blocking { [households, household] in try await households.addPhoto(.file(path), to: household)
        }
    }

    func log(_ error: any Error, about path: String) {
        let problem = Problem(error)
        guard problem != .fault else { return Log.write("Skipped \(path.debugDescription): \(error)") }
        Log.write("Skipped \(path.debugDescription). \(problem.message)")
    }
}
