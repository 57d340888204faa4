import LarderCore

extension Meal {
    fileprivate var dish: String { recipe?.rawValue ?? RecipeQuery.folded(title) }

    /// As `Web/screens/plan/copies.js` derives it, so that a phone that repeats the week offline makes no twin.
    fileprivate func idOfCopy(on day: CalendarDay) -> ID<Meal> {
        let ending = id.rawValue.suffix(9)
        let isCopy = ending.count == 9 && ending.first == "_" && ending.dropFirst().allSatisfy(\.isNumber)
        let original = id.rawValue.dropLast(isCopy ? 9 : 0).suffix(23)
        return ID(rawValue: "\(original)_\(day.rawValue.filter(\.isNumber))") ?? .random()
    }
}

extension Transaction {
    /// Plans the meals of the seven days from `source` that those from `target` lack, and gives them. One that
    /// is there already, on whichever day, stands for one of its like.
    package func repeatWeek(from source: CalendarDay, onto target: CalendarDay) throws -> [Meal] {
        var there = try records.meals(from: target, through: target.adding(days: 6))
        var wanted = try records.meals(from: source, through: source.adding(days: 6)).map { meal in
            let date = meal.date.adding(days: source.days(until: target))
            return Meal(
                id: meal.idOfCopy(on: date), created: 0, date: date, slot: meal.slot, title: meal.title,
                recipe: meal.recipe, servings: meal.servings, scale: meal.scale)
        }
        // From the surest sign of being the same to the least.
        let signs: [(Meal) -> String] = [{ $0.id.rawValue }, { $0.date.rawValue + $0.dish }, { $0.dish }]
        for sign in signs {
            var present = there.map(sign)
            wanted = wanted.filter { meal in
                guard let twin = present.firstIndex(of: sign(meal)) else { return true }
                present.remove(at: twin)
                there.remove(at: twin)
                return false
            }
        }
        return try wanted.map(plan(copy:))
    }

    private func plan(copy: Meal) throws -> Meal {
        let fields = MealFields(
            date: copy.date, title: copy.title, slot: .some(copy.slot), recipe: .some(copy.recipe),
            servings: .some(copy.servings.map { Double($0) }), scale: copy.scale, cooked: false)
        let old = try records.fetch(copy.id)
        if old?.state == .removed {
            try apply(EditMeal(id: copy.id, fields: fields))
            return try records.meal(copy.id)
        }
        let id = old == nil ? copy.id : .random()
        try apply(AddMeal(id: id, fields: fields))
        return try records.meal(id)
    }
}
