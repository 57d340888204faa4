import Foundation
import LarderCore
import RecipeImport

extension Command {
    static let recipeRead = Command(
        name: "recipe read", summary: "Reads recipes from files, prints them and stores nothing.",
        details: """
            Reads saved web pages, text, and the files and exports of Grocery, Paprika, Mealie, Tandoor,
            Nextcloud Cookbook, Cooklang, RecipeMD and MealMaster, and prints each recipe's Markdown. What
            cannot be read is reported, the rest is still printed, and the exit status is 1.

              $ larder recipe read --scale 6/7 Soup.recipe
              $ larder recipe read --json "My Recipes.paprikarecipes"
            """,
        options: [.json, .scale, .beside, .files]
    ) { arguments in
        let factor = try arguments[.scale].map { text in
            guard let factor = Fraction(scale: text) else {
                throw WrongCall(
                    "--scale needs a factor from 1/1000 to 1000, such as 2, 0.5 or 6/7, not \"\(text)\".")
            }
            return factor
        }
        let paths = try arguments.all(.files)
        var (failures, hasPrinted) = (0, false)
        for path in paths {
            let name = URL(fileURLWithPath: path).lastPathComponent
            try RecipeSource.read(path: path, name: name, scratch: NSTemporaryDirectory()) { found in
                let entry = found.name == name ? "" : found.name + ": "
                switch found.result {
                case .success(let recipe):
                    let shown = ShownRecipe(recipe, scaledBy: factor, isBeside: arguments.has(.beside))
                    guard !arguments.has(.json) else {
                        return try Console.output(
                            JSON.text(PrintedRecipe(shown, file: path, name: found.name)))
                    }
                    // Alone and piped, it is the file byte for byte.
                    let isCopy = paths.count == 1 && !Console.isTerminal
                    try Console.output(
                        (isCopy && hasPrinted ? "\n" : "") + shown.scaled.text, ending: isCopy ? "" : "\n")
                    hasPrinted = true
                    for warning in recipe.warnings { Console.message("larder: \(path): \(entry)\(warning)") }
                case .failure(let problem):
                    failures += 1
                    if arguments.has(.json) {
                        try Console.output(JSON.text(["file": path, "error": entry + problem.message]))
                    } else {
                        Console.message("larder: \(path): \(entry)\(problem.message)")
                    }
                }
            }
        }
        if failures > 0 { throw AlreadyReported() }
    }
}

extension Option {
    fileprivate static let json = Option(
        name: "--json", kind: .flag, help: "Print a JSON object for each recipe.")
    fileprivate static let scale = Option(
        name: "--scale", kind: .optional("FACTOR"), help: "Multiply the amounts, as by 2, 0.5 or 6/7.")
    fileprivate static let beside = Option(
        name: "--beside", kind: .flag, help: "Put each ingredient above the first step that uses it.")
    fileprivate static let files = Option(
        name: "FILE...", kind: .operands, help: "A file, a folder, or a zip, tar or gzip archive.")
}
