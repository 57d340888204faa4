import LarderCore

let planChanges: [any Change.Type] = [
    AddMeal.self, EditMeal.self, RemoveMeal.self, RestoreMeal.self, SettleMeal.self, AddForMeal.self,
    SetTimeZone.self,
]

/// A change whose arguments are a meal's id and, beside that, its fields.
package protocol MealChange: Change {
    var id: ID<Meal> { get }
    var fields: MealFields { get }
    init(id: ID<Meal>, fields: MealFields)
}

private struct NamedMeal: Codable {
    let id: ID<Meal>
}

extension MealChange {
    package init(from decoder: any Decoder) throws {
        try self.init(id: NamedMeal(from: decoder).id, fields: MealFields(from: decoder))
    }

    package func encode(to encoder: any Encoder) throws {
        try NamedMeal(id: id).encode(to: encoder)
        try fields.encode(to: encoder)
    }
}

package struct AddMeal: MealChange {
    package static let kind = "addMeal"
    package let id: ID<Meal>
    package let fields: MealFields

    package init(id: ID<Meal>, fields: MealFields) {
        self.id = id
        self.fields = fields
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        guard try transaction.records.fetch(id) == nil else { throw Problem.idTaken }
        guard let date = fields.date else {
            throw Problem(
                code: "invalid_field", cause: "The field \"date\" is missing.",
                remedy: "Give the meal a date, written like 2027-02-10.")
        }
        let blank = Meal(id: id, created: transaction.version, date: date)
        try transaction.save(fields.applied(to: blank, in: transaction.records))
        try transaction.checkRoom(on: date)
        try transaction.checkLengthOfPlan()
        return .applied
    }
}

package struct EditMeal: MealChange {
    package static let kind = "editMeal"
    package let id: ID<Meal>
    package let fields: MealFields

    package init(id: ID<Meal>, fields: MealFields) {
        self.id = id
        self.fields = fields
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let old = try transaction.records.meal(id)
        let meal = try fields.applied(to: old, in: transaction.records)
        transaction.noteReplaced("title", of: id, was: old.title, is: meal.title)
        transaction.noteReplaced("date", of: id, was: old.date.rawValue, is: meal.date.rawValue)
        try transaction.save(meal)
        if meal.date != old.date || old.state == .removed { try transaction.checkRoom(on: meal.date) }
        if old.state == .removed { try transaction.checkLengthOfPlan() }
        return .applied
    }
}

package struct RemoveMeal: Change {
    package static let kind = "removeMeal"
    let id: ID<Meal>

    package init(id: ID<Meal>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        var meal = try transaction.records.meal(id)
        meal.state = .removed
        try transaction.save(meal)
        try transaction.forgetOldestRemovedMeals()
        return .applied
    }
}

package struct RestoreMeal: Change {
    package static let kind = "restoreMeal"
    let id: ID<Meal>

    package init(id: ID<Meal>) {
        self.id = id
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try EditMeal(id: id, fields: MealFields()).perform(in: transaction)
    }
}

struct SettleMeal: Change {
    static let kind = "settleMeal"
    let id: ID<Meal>
    let items: [ID<KnownItem>]
    let settled: Bool

    func perform(in transaction: Transaction) throws -> Outcome {
        var meal = try transaction.records.meal(id)
        meal.set(items, settled: settled)
        guard meal.settled.count <= Limit.itemsOfMeal else {
            throw Problem(
                .conflict, code: "too_many_ingredients",
                cause: "At most \(Limit.itemsOfMeal) of a meal's ingredients can be marked as at home.",
                remedy: "Split its recipe into several.")
        }
        try transaction.save(meal)
        return .applied
    }
}

extension Meal {
    mutating func set(_ items: [ID<KnownItem>], settled isSettled: Bool) {
        if isSettled {
            var known = Set(settled)
            settled += items.filter { known.insert($0).inserted }
        } else {
            settled.removeAll(where: Set(items).contains)
        }
    }
}
