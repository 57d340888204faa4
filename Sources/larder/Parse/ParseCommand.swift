import LarderCore

extension Command {
    static let parse = Command(
        name: "parse", summary: "Reads items or ingredients as the list does, and stores nothing.",
        details: """
            Reads a line at a time from standard input, and prints one line for each:

              $ echo "2 cups flour, sifted" | larder parse
              Flour (2 cups; sifted)
            """,
        options: [.json]
    ) { arguments in
        var input = InputLines()
        while let lines = try input.next() {
            let parsed = lines.map(ParsedLine.init)
            try Console.output(parsed.map(arguments.has(.json) ? \.json : \.plain).joined(separator: "\n"))
        }
    }
}

extension Option {
    fileprivate static let json = Option(
        name: "--json", kind: .flag, help: "Print a JSON object for each line.")
}
