import Foundation
import RecipeImport

/// One soup, in the ways that pages give it.
enum SamplePage {
    static let ingredients = ["300 g red lentils", "2 onions, chopped", "1 tbsp cumin", "Salt"]
    static let steps = ["Fry the onions with the cumin.", "Add the lentils and salt, and simmer."]

    static let ingredientList = "<ul>" + ingredients.map { "<li>\($0)</li>" }.joined() + "</ul>"
    static let stepList = "<ol>" + steps.map { "<li>\($0)</li>" }.joined() + "</ol>"
    static let body = "<h1>Soup</h1><h2>Ingredients</h2>\(ingredientList)<h2>Method</h2>\(stepList)"

    static let ingredientsField = #""recipeIngredient": \#(ingredients)"#
    static let stepsField = #""recipeInstructions": \#(steps)"#
    static let json =
        #"{"@context": "https://schema.org", "@type": "Recipe", "name": "Soup", \#(ingredientsField), \#(stepsField)}"#

    static func script(_ json: String) -> String {
        #"<script type="application/ld+json">\#(json)</script>"#
    }

    /// JSON-LD of a recipe called Soup.
    static func marked(_ fields: String...) -> String {
        script(#"{"@type": "Recipe", "name": "Soup", \#(fields.joined(separator: ", "))}"#)
    }

    static func read(_ html: String, address: String? = nil) throws(Unreadable) -> ImportedRecipe {
        try WebPage.recipe(in: Data(html.utf8), charset: nil, address: address)
    }
}

extension ImportedRecipe {
    var isSampleSoup: Bool {
        title == "Soup" && ingredients == SamplePage.ingredients && steps == SamplePage.steps
    }
}
