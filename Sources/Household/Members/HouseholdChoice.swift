import LarderCore
import SQLite

extension Households {
    /// Which household a command is for.
    package enum Choice: Sendable {
        /// The one that the server started with, which is made if there is none.
        case first
        case new
        case numbered(Int)
    }

    /// Every household's number and members, for whoever runs the server.
    package func all() throws -> [(number: Int, members: [String])] {
        try database.read { database in
            try database.fetchAll(HouseholdID.self, "SELECT id FROM household ORDER BY id").map {
                ($0.rawValue, try Records(database: database, household: $0).activeMembers().map(\.name))
            }
        }
    }
}

extension Write {
    func household(_ choice: Households.Choice) throws -> HouseholdID {
        if case .numbered(let number) = choice {
            guard
                let household = try database.fetchOne(
                    HouseholdID.self, "SELECT id FROM household WHERE id = \(number)")
            else {
                throw Problem(
                    .missing, code: "unknown_household", cause: "There is no household \(number).",
                    remedy: "`larder households` lists them.")
            }
            return household
        }
        let first = try firstHousehold()
        if case .first = choice, let first { return first }
        let household = try addEmptyHousehold()
        if first == nil { try setFirstHousehold(household) }
        try transaction(in: household).apply(AddStore(id: .random(), name: "Groceries", list: .random()))
        return household
    }

    func addEmptyHousehold() throws -> HouseholdID {
        try database.execute("INSERT INTO household (created_at) VALUES (\(now))")
        return HouseholdID(rawValue: database.lastInsertedID)
    }

    /// It is kept as a setting because it can be merged into a younger one, and the next oldest is then
    /// somebody else's.
    func firstHousehold() throws -> HouseholdID? {
        try database.fetchOne(
            HouseholdID.self, "SELECT CAST(value AS INTEGER) FROM setting WHERE name = 'first_household'")
    }

    func setFirstHousehold(_ household: HouseholdID) throws {
        try database.execute("REPLACE INTO setting VALUES ('first_household', \(String(household.rawValue)))")
    }
}
