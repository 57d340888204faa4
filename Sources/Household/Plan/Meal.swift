import Foundation
import LarderCore
import SQLite

/// A recipe or some free text, planned for a day.
package struct Meal: StoredRow {
    package enum Slot: String, Codable, Storable, Sendable {
        case breakfast, lunch, dinner, snack
    }

    package enum State: String, Encodable, Storable, Sendable {
        case planned, cooked, removed
    }

    static let type = "meal"
    static let table: SQL = "meal"
    static let columns: SQL =
        "id, created, date, slot, title, recipe, servings, scale, state, settled, bought"
    /// Word for word the condition of the index `meal_by_date`, or SQLite would not use that.
    static let isOnPlan: SQL = "state != 'removed'"
    /// As they are eaten. A meal without a slot stands with the dinners.
    static let order: SQL =
        "date, CASE slot WHEN 'breakfast' THEN 0 WHEN 'lunch' THEN 1 WHEN 'snack' THEN 3 ELSE 2 END, created, id"

    package let id: ID<Meal>
    let created: Int
    package internal(set) var date: CalendarDay
    @Nullable package internal(set) var slot: Slot?
    /// A copy of the recipe's, unless it was given one of its own.
    package internal(set) var title = ""
    @Nullable package internal(set) var recipe: ID<StoredRecipe>?
    @Nullable package internal(set) var servings: Int?
    package internal(set) var scale = "1"
    package internal(set) var state = State.planned
    /// The items of which nothing more is to be bought for it.
    var settled: [ID<KnownItem>] = []
    /// Its needs that have been ticked. Phones forget those, and must not give a new need the id of one.
    var bought: [ID<Need>] = []
}

extension Meal {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), created: row.next(), date: row.next(), slot: row.next(), title: row.next(),
            recipe: row.next(), servings: row.next(), scale: row.next(), state: row.next(),
            settled: JSONDecoder().decode([ID<KnownItem>].self, from: Data(row.next(String.self).utf8)),
            bought: JSONDecoder().decode([ID<Need>].self, from: Data(row.next(String.self).utf8)))
    }
}

extension Records {
    /// Removed or not.
    func meal(_ id: ID<Meal>) throws -> Meal {
        guard let meal = try fetch(id) else { throw Problem.unknownMeal }
        return meal
    }

    package func plannedMeal(_ id: ID<Meal>) throws -> Meal {
        guard let meal = try fetch(id), meal.state != .removed else { throw Problem.unknownMeal }
        return meal
    }

    /// In the order in which they are eaten. Without `last`, all that are to come.
    package func meals(from first: CalendarDay, through last: CalendarDay?) throws -> [Meal] {
        try database.fetchAll(
            """
            SELECT \(Meal.columns) FROM meal INDEXED BY meal_by_date
            WHERE household = \(household) AND date BETWEEN \(first) AND \(last ?? first.adding(days: .max))
                AND \(Meal.isOnPlan)
            ORDER BY \(Meal.order)
            """, Meal.init)
    }
}

extension Transaction {
    func save(_ meal: Meal) throws {
        try database.execute(
            """
            REPLACE INTO meal VALUES (\(household), \(meal.id), \(version), \(meal.created), \(meal.date),
                \(meal.slot), \(meal.title), \(meal.recipe), \(meal.servings), \(meal.scale), \(meal.state),
                \(JSON.text(meal.settled)), \(JSON.text(meal.bought)))
            """)
    }
}

extension Problem {
    package static let unknownMeal = Problem(
        .missing, code: "unknown_meal", cause: "The plan has no meal with that id.",
        remedy: "Read the plan again: the meal may have been removed.")
}
