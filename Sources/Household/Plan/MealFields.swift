import LarderCore

/// What a change says about a meal. A field that is left out stays as it is, and `null` clears one that a
/// meal can do without.
package struct MealFields: Codable, Sendable {
    package var date: CalendarDay?
    package var title: String?
    var slot: Meal.Slot??
    package var recipe: ID<StoredRecipe>??
    var servings: Double??
    var scale: String?
    var cooked: Bool?
}

extension MealFields {
    package init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        func clearable<Value: Decodable>(_ key: CodingKeys) throws -> Value?? {
            fields.contains(key) ? .some(try fields.decode(Value?.self, forKey: key)) : .none
        }
        let slotName: String?? = try clearable(.slot)
        try self.init(
            date: fields.decodeIfPresent(CalendarDay.self, forKey: .date),
            title: fields.decodeIfPresent(String.self, forKey: .title),
            slot: slotName.map { try $0.map(Self.slot(named:)) }, recipe: clearable(.recipe),
            servings: clearable(.servings), scale: fields.decodeIfPresent(String.self, forKey: .scale),
            cooked: fields.decodeIfPresent(Bool.self, forKey: .cooked))
    }

    private static func slot(named name: String) throws -> Meal.Slot {
        guard let slot = Meal.Slot(rawValue: name) else {
            throw Problem(
                code: "invalid_slot", cause: "A meal's slot is breakfast, lunch, dinner or snack.",
                remedy: "Use one of those, or leave it out.")
        }
        return slot
    }

    /// Edits a removed meal back onto the plan.
    func applied(to old: Meal, in records: Records) throws -> Meal {
        var meal = old
        meal.date = date ?? old.date
        meal.slot = slot ?? old.slot
        meal.state = cooked ?? (old.state == .cooked) ? .cooked : .planned
        if let servings { meal.servings = try servings.map(Limit.servings(_:)) }
        if let recipe, recipe != old.recipe { (meal.recipe, meal.scale, meal.settled) = (recipe, "1", []) }

        let stored = try meal.recipe.flatMap(records.fetch)
        let isNewRecipe = meal.recipe != old.recipe
        if title != nil || old.title.isEmpty || (isNewRecipe && stored != nil) {
            meal.title = try records.mealTitle(given: title, for: stored)
        }
        if let scale {
            meal.scale = try Limit.scale(scale).scaleText
        } else if servings != nil || isNewRecipe, let base = stored?.reading?.servings {
            meal.scale = try Limit.scale("\(meal.servings ?? base)/\(base)").scaleText
        }
        return meal
    }
}
