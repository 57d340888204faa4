import Foundation
import LarderCore
import SQLite

/// How far one member has got with one recipe.
struct Cooking: StoredRow {
    enum State: String, Encodable, Storable { case cooking, finished }

    static let type = "cooking"
    static let table: SQL = "cooking"
    static let columns: SQL = "id, recipe, member, state, scale, ticked"

    /// `RECIPE/MEMBER`.
    let id: String
    let recipe: ID<StoredRecipe>
    let member: ID<Member>
    var state = State.finished
    var scale = "1"
    /// Keys of lines, which only phones make and read.
    var ticked: [String] = []

    mutating func set(_ keys: [String], ticked isTicked: Bool) {
        var named = Set(keys)
        ticked.removeAll(where: named.contains)
        if isTicked { ticked += keys.filter { named.remove($0) != nil } }
        state = .cooking
    }
}

extension Cooking {
    /// Not begun.
    init(_ recipe: ID<StoredRecipe>, by member: ID<Member>) {
        self.init(id: "\(recipe.rawValue)/\(member.rawValue)", recipe: recipe, member: member)
    }

    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), recipe: row.next(), member: row.next(), state: row.next(), scale: row.next(),
            ticked: JSON.decode(from: Data(row.next(String.self).utf8)))
    }
}

/// It names only the lines that were tapped, so two devices' ticks add up.
struct TickRecipeLines: Change {
    static let kind = "tickRecipeLines"
    let recipe: ID<StoredRecipe>
    let keys: [String]
    let ticked: Bool

    func perform(in transaction: Transaction) throws -> Outcome {
        guard keys.allSatisfy({ (1...Limit.lineKeyBytes).contains($0.utf8.count) }) else {
            throw Problem(
                code: "invalid_field", cause: "The key of a line has 1 to \(Limit.lineKeyBytes) bytes.",
                remedy: "Reload the app, and tick the line again.")
        }
        var cooking = try transaction.ownCooking(of: recipe)
        cooking.set(keys, ticked: ticked)
        guard !ticked || cooking.ticked.count <= Limit.tickedLines else {
            throw Problem(
                .conflict, code: "too_many_ticks",
                cause: "At most \(Limit.written(Limit.tickedLines)) lines of a recipe can be ticked.",
                remedy: "Finish the recipe, and start again.")
        }
        try transaction.save(cooking)
        return .applied
    }
}

struct ScaleRecipe: Change {
    static let kind = "scaleRecipe"
    let recipe: ID<StoredRecipe>
    let scale: String

    func perform(in transaction: Transaction) throws -> Outcome {
        _ = try Limit.scale(scale)
        var cooking = try transaction.ownCooking(of: recipe)
        (cooking.scale, cooking.state) = (scale, .cooking)
        try transaction.save(cooking)
        return .applied
    }
}

struct FinishCooking: Change {
    static let kind = "finishCooking"
    let recipe: ID<StoredRecipe>

    func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.save(Cooking(recipe, by: transaction.cook()))
        return .applied
    }
}

extension Records {
    /// The recipe need not be here: after a restore, another phone may have yet to send it again.
    func cooking(of recipe: ID<StoredRecipe>, by member: ID<Member>) throws -> Cooking {
        let blank = Cooking(recipe, by: member)
        return try fetchAll(Cooking.self, where: "id = \(blank.id)").first ?? blank
    }
}

extension Transaction {
    func save(_ cooking: Cooking) throws {
        try database.execute(
            """
            REPLACE INTO cooking VALUES (\(household), \(cooking.id), \(version), \(cooking.recipe),
                \(cooking.member), \(cooking.state), \(cooking.scale), \(JSON.text(cooking.ticked)))
            """)
    }

    fileprivate func cook() throws -> ID<Member> {
        guard let member = device?.member else { throw Problem.unauthorized }
        return member
    }

    fileprivate func ownCooking(of recipe: ID<StoredRecipe>) throws -> Cooking {
        try records.cooking(of: recipe, by: cook())
    }
}
