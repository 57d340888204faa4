import LarderCore

/// A member's cooking as the JSON API shows it, where lines go by their numbers and not by their keys.
package struct CookingProgress: Encodable, Sendable {
    struct Task: Encodable {
        let line: Int
        let kind: String
        /// An ingredient's is scaled.
        let text: String
        let ticked: Bool
    }

    let scale: String
    let lines: [Task]
}

extension StoredRecipe {
    fileprivate var readPart: Recipe { Recipe(Limit.readPart(of: text)) }

    fileprivate func keys(ofLines numbers: [Int]) throws -> [String] {
        let keys = Dictionary(readPart.tasks.map { ($0.number, $0.key) }) { first, _ in first }
        return try numbers.map { number in
            guard let key = keys[number] else { throw Problem.invalidLine(number, "an ingredient or a step") }
            return key
        }
    }
}

extension Records {
    package func progress(with recipe: StoredRecipe, of member: ID<Member>) throws -> CookingProgress {
        let cooking = try cooking(of: recipe.id, by: member)
        let (ticked, scale) = (Set(cooking.ticked), try Limit.scale(cooking.scale))
        let scaled = Array(recipe.readPart.scaled(by: scale).lines)
        let lines = recipe.readPart.tasks.map { task in
            let shown = scaled.dropFirst(task.number).first ?? task.line
            return CookingProgress.Task(
                line: task.number, kind: task.line.kind.rawValue,
                text: shown.ingredient?.phrase ?? shown.text,
                ticked: ticked.contains(task.key))
        }
        return CookingProgress(scale: scale.scaleText, lines: lines)
    }
}

extension Transaction {
    package func cook(_ recipe: StoredRecipe, scale: String?, ticking: [Int], unticking: [Int]) throws {
        if let scale { try apply(ScaleRecipe(recipe: recipe.id, scale: Limit.scale(scale).scaleText)) }
        for (numbers, ticked) in [(ticking, true), (unticking, false)] where !numbers.isEmpty {
            try apply(TickRecipeLines(recipe: recipe.id, keys: recipe.keys(ofLines: numbers), ticked: ticked))
        }
    }

    /// Gives the meal that this has marked as cooked: today's with the recipe, if there is one.
    package func finishCooking(_ recipe: StoredRecipe) throws -> ID<Meal>? {
        try apply(FinishCooking(recipe: recipe.id))
        let today = try records.today(at: now)
        let meal = try records.meals(from: today, through: today)
            .first { $0.recipe == recipe.id && $0.state == .planned }
        if let meal { try apply(EditMeal(id: meal.id, fields: MealFields(cooked: true))) }
        return meal?.id
    }
}

extension Problem {
    static func invalidLine(_ number: Int, _ wanted: String) -> Problem {
        Problem(
            code: "invalid_line", cause: "Line \(number) of the recipe is not \(wanted).",
            remedy: "Count the lines of its text from 0, as its reading does.")
    }
}
