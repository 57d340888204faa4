import LarderCore

extension Command {
    static let recipeRead = Command(
        name: "recipe read", summary: "Reads recipes from files, prints them and stores nothing.",
        details: """
            Prints each recipe's Markdown as it is written. A file that cannot be read is reported, the others
            are still printed, and the exit status is 1.

              $ larder recipe read --scale 6/7 Soup.recipe
            """,
        options: [.json, .scale, .files]
    ) { arguments in
        let factor = try arguments[.scale].map { text in
            guard let factor = Fraction(scale: text) else {
                throw WrongCall(
                    "--scale needs a factor from 1/1000 to 1000, such as 2, 0.5 or 6/7, not \"\(text)\".")
            }
            return factor
        }
        let paths = try arguments.all(.files)
        var failures = 0
        for path in paths {
            do {
                for written in try RecipeFile.recipes(at: path) {
                    if arguments.has(.json) {
                        try Console.output(JSON.text(PrintedRecipe(written, scaledBy: factor, file: path)))
                    } else {
                        let recipe = factor.map(written.scaled) ?? written
                        // Alone and piped, it is the file byte for byte.
                        let isCopy = paths.count == 1 && !Console.isTerminal
                        try Console.output(recipe.text, ending: isCopy ? "" : "\n")
                    }
                }
            } catch let unread as RecipeFile.Unreadable {
                failures += 1
                if arguments.has(.json) {
                    try Console.output(JSON.text(["file": path, "error": unread.message]))
                } else {
                    Console.message("larder: \(path): \(unread.message)")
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
    fileprivate static let files = Option(
        name: "FILE...", kind: .operands, help: "A .recipe or .md file, or a .recipepackage folder.")
}
