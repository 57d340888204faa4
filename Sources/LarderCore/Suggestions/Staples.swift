/// What to suggest to a household that has bought nothing yet.
package enum Staples {
    /// Roughly the most often bought first, in words that the US and the UK share.
    package static let names = [
        "Milk", "Bread", "Eggs", "Bananas", "Butter", "Cheese", "Apples", "Onions", "Potatoes", "Tomatoes",
        "Chicken", "Yogurt", "Carrots", "Pasta", "Rice", "Coffee", "Tea", "Cereal", "Orange juice",
        "Toilet paper", "Lettuce", "Cucumber", "Garlic", "Lemons", "Broccoli", "Mushrooms", "Grapes", "Ham",
        "Bacon", "Olive oil", "Flour", "Sugar", "Salt", "Oats", "Peanut butter", "Tuna", "Frozen peas",
        "Toothpaste", "Shampoo", "Laundry detergent",
    ]
}
