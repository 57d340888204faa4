import LarderCore
import SQLite

extension Limit {
    /// Three a day for 27 years.
    static let meals = 30_000
    static let mealsInDay = 50
    /// Kept so that phones hear of the removal, and can undo it.
    static let removedMeals = 5000
    static let servings = 1000
    /// Of the items that are settled for one meal, and of the needs that were bought for it.
    static let itemsOfMeal = 500

    static func servings(_ number: Double) throws(Problem) -> Int {
        guard let whole = Int(exactly: number), (1...servings).contains(whole) else {
            throw Problem(
                code: "invalid_servings",
                cause: "Servings must be a whole number from 1 to \(written(servings)).",
                remedy: "Correct them, or leave them out.")
        }
        return whole
    }
}

extension Transaction {
    /// Rejects the change if it has made that day too full.
    func checkRoom(on day: CalendarDay) throws {
        guard try countMeals(where: "date = \(day)") <= Limit.mealsInDay else {
            throw Problem(
                .conflict, code: "day_full", cause: "A day can have at most \(Limit.mealsInDay) meals.",
                remedy: "Remove one, or choose another day.")
        }
    }

    /// Rejects the change if it has made the plan too long.
    func checkLengthOfPlan() throws {
        guard try countMeals(where: "true") <= Limit.meals else {
            throw Problem(
                .conflict, code: "plan_full",
                cause: "A plan can hold at most \(Limit.written(Limit.meals)) meals.",
                remedy: "Remove some past meals.")
        }
    }

    func forgetOldestRemovedMeals() throws {
        try database.execute(
            """
            DELETE FROM meal WHERE household = \(household) AND id IN (
                SELECT id FROM meal INDEXED BY meal_removed WHERE household = \(household) AND state = 'removed'
                ORDER BY version DESC LIMIT -1 OFFSET \(Limit.removedMeals))
            """)
    }

    private func countMeals(where condition: SQL) throws -> Int {
        try database.fetchOne(
            Int.self,
            """
            SELECT count(*) FROM meal INDEXED BY meal_by_date
            WHERE household = \(household) AND \(condition) AND \(Meal.isOnPlan)
            """) ?? 0
    }
}
