import Foundation
import Household
import LarderCore

/// A meal as the JSON API shows it.
private struct MealAnswer: Encodable {
    let id: ID<Meal>
    let date: CalendarDay
    let title: String
    @Nullable var slot: Meal.Slot?
    @Nullable var recipe: ID<StoredRecipe>?
    @Nullable var servings: Int?
    let scale: String
    let cooked: Bool

    init(_ meal: Meal) {
        id = meal.id
        date = meal.date
        title = meal.title
        slot = meal.slot
        recipe = meal.recipe
        servings = meal.servings
        scale = meal.scale
        cooked = meal.state == .cooked
    }
}

private struct ZoneAnswer: Encodable {
    @Nullable var zone: String?
    let today: CalendarDay

    init(_ records: Records, at now: Date) throws {
        today = try records.today(at: now)
        zone = try records.timeZoneName()
    }
}

private struct Repetition: Decodable {
    let source: CalendarDay
    let target: CalendarDay
}

let planEndpoints = [
    Endpoint("GET", "/api/v1/plan") { call in
        try call.read { records in
            let days = try call.days(from: call.day("from"), to: call.day("to"), in: records)
            return [
                "meals": try records.meals(from: days.lowerBound, through: days.upperBound).map(
                    MealAnswer.init)
            ]
        }
    },
    Endpoint("POST", "/api/v1/plan") { call in
        let fields = try call.body(MealFields.self)
        return try await call.write { try $0.answer(applying: AddMeal(id: .random(), fields: fields)) }
    },
    Endpoint("PATCH", "/api/v1/plan/{meal}") { call in
        try await call.write { transaction in
            let meal = try call.meal(in: transaction.records)
            return try transaction.answer(applying: EditMeal(id: meal.id, fields: call.body(MealFields.self)))
        }
    },
    Endpoint("DELETE", "/api/v1/plan/{meal}") { call in
        try await call.write { transaction in
            let meal = try call.meal(in: transaction.records)
            try transaction.apply(RemoveMeal(id: meal.id))
            return MealAnswer(meal)
        }
    },
    Endpoint("POST", "/api/v1/plan/{meal}/restore") { call in
        try await call.write { transaction in
            try transaction.apply(RestoreMeal(id: call.id("meal", or: .unknownMeal)))
            return MealAnswer(try call.meal(in: transaction.records))
        }
    },
    Endpoint("POST", "/api/v1/repeat-week") { call in
        let weeks = try call.body(Repetition.self)
        return try await call.write {
            ["meals": try $0.repeatWeek(from: weeks.source, onto: weeks.target).map(MealAnswer.init)]
        }
    },
    Endpoint("GET", "/api/v1/household/time-zone") { call in
        try call.read { try ZoneAnswer($0, at: call.households.now()) }
    },
    Endpoint("PUT", "/api/v1/household/time-zone") { call in
        let change = try call.body(SetTimeZone.self)
        return try await call.write { transaction in
            try transaction.apply(change)
            return try ZoneAnswer(transaction.records, at: transaction.now)
        }
    },
]

extension Transaction {
    fileprivate func answer(applying change: some MealChange) throws -> MealAnswer {
        // A phone's meal outlasts a recipe that is gone, but a caller who is waiting is better told.
        if case .some(let recipe?) = change.fields.recipe { _ = try records.keptRecipe(recipe) }
        try apply(change)
        return MealAnswer(try records.plannedMeal(change.id))
    }
}

extension Call {
    /// The meal that the path names.
    fileprivate func meal(in records: Records) throws -> Meal {
        try records.plannedMeal(id("meal", or: .unknownMeal))
    }

    /// With one date, seven days; with none, the seven from today.
    func days(from: CalendarDay?, to: CalendarDay?, in records: Records) throws -> ClosedRange<CalendarDay> {
        let first = try from ?? to?.adding(days: -6) ?? records.today(at: households.now())
        let last = to ?? first.adding(days: 6)
        guard first <= last else {
            throw Problem(
                code: "invalid_range", cause: "\"from\" is a later day than \"to\".",
                remedy: "Swap them. Both days are included, so they may be the same.")
        }
        return first...last
    }

    func day(_ name: String) throws(Problem) -> CalendarDay? {
        guard let text = request.argument(name) else { return nil }
        guard let day = CalendarDay(rawValue: text) else {
            throw Problem(
                code: "invalid_date", cause: "\"\(name)\" is not a day on the calendar.",
                remedy: "Write it like 2027-02-10, in a year from 1900 to 9999.")
        }
        return day
    }
}
