import LarderCore

/// One of the demo household's meals.
struct DemoMeal {
    /// A recipe's, or free text.
    let title: String
    let daysAhead: Int
    var servings: Double?
    var slot: Meal.Slot?

    /// Around today, so that this week has some of them wherever it starts, and the last can be repeated.
    private static let all = [
        DemoMeal(title: "Miso Salmon with Rice", daysAhead: -9, servings: 4),
        DemoMeal(title: "Red Lentil Soup", daysAhead: -8, servings: 4),
        DemoMeal(title: "Eating out", daysAhead: -7),
        DemoMeal(title: "Shakshuka", daysAhead: -4, servings: 4),
        DemoMeal(title: "Red Lentil Soup", daysAhead: -2, servings: 6),
        DemoMeal(title: "Leftovers", daysAhead: -1),
        DemoMeal(title: "Lemony Orzo with Peas", daysAhead: 0, servings: 5),
        DemoMeal(title: "Saturday Pancakes", daysAhead: 1, slot: .breakfast),
        DemoMeal(title: "Miso Salmon with Rice", daysAhead: 1, servings: 4, slot: .dinner),
        DemoMeal(title: "Roast Chicken and Potatoes", daysAhead: 2, servings: 4),
        DemoMeal(title: "Pizza", daysAhead: 4),
    ]

    static func plan(in transaction: Transaction) throws {
        let recipes = try transaction.records.recipeSummaries()
        let today = try transaction.records.today(at: transaction.now)
        for meal in all {
            let recipe = recipes.first { $0.title == meal.title }?.id
            let fields = MealFields(
                date: today.adding(days: meal.daysAhead), title: meal.title, slot: meal.slot, recipe: recipe,
                servings: meal.servings, cooked: recipe != nil && meal.daysAhead < 0)
            try transaction.apply(AddMeal(id: .random(), fields: fields))
        }
    }
}
