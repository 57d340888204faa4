/// What is understood of a recipe's text, as phones get it. A `line` counts the text's lines from 0.
package struct RecipeReading: Codable, Equatable, Sendable {
    package struct Ingredient: Codable, Equatable, Sendable {
        package let line: Int
        package let name: String
        package let item: String
        @Nullable package var portion: Portion?
        @Nullable package var preparation: String?
    }

    /// A duration in a step.
    package struct Timer: Codable, Equatable, Sendable {
        package let line: Int
        /// As the step writes it, with its name in brackets.
        package let text: String
        /// The lower end of a range.
        package let seconds: Int
        @Nullable package var mostSeconds: Int?
        @Nullable package var name: String?
    }

    package let tags: [String]
    @Nullable package var servings: Int?
    @Nullable package var yield: String?
    @Nullable package var minutes: Int?
    package let ingredients: [Ingredient]
    package let timers: [Timer]
}

extension Recipe {
    /// `item` gives the id of the item with a name.
    package func reading(item: (String) throws -> String) rethrows -> RecipeReading {
        var ingredients: [RecipeReading.Ingredient] = []
        var timers: [RecipeReading.Timer] = []
        for (number, line) in lines.enumerated() {
            if line.kind == .step { timers += RecipeReading.Timer.all(in: line.text, line: number) }
            guard let (name, amount, preparation) = line.ingredient?.understood, !name.isEmpty else {
                continue
            }
            let portion = amount.map { Portion($0) }
            // "Tomatoes | 2 cans" are the canned ones.
            let bought = Entry.itemName(name, in: portion?.containers) ?? name
            ingredients.append(
                .init(
                    line: number, name: name, item: try item(bought), portion: portion,
                    preparation: preparation))
        }
        let facts = facts
        return RecipeReading(
            tags: tags, servings: facts.servings, yield: facts.yield, minutes: facts.minutes,
            ingredients: ingredients, timers: timers)
    }
}
