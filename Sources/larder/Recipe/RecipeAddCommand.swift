import Foundation
import LarderCore

extension Command {
    static let recipeAdd = Command(
        name: "recipe add", summary: "Adds recipes to a server from files, addresses or piped text.",
        details: """
            Takes whatever `larder import` does, and a web page's address, which the server fetches. What the
            household has already is skipped. One bad recipe does not stop the rest, but makes the exit status 1.

              $ larder recipe add https://example.org/soup Stew.cook
              $ larder recipe add < mail.txt
            """,
        options: [.sources, .layout, .server, .tokenFile, .json]
    ) { arguments in
        let (layout, server) = try (arguments.layout(), RemoteServer(arguments))
        // A server that is not there would fail every file in turn, and only after its upload.
        _ = try await server.stores()
        let sources = arguments.operands.isEmpty ? ["-"] : arguments.operands
        let piped =
            arguments.operands.isEmpty
            ? try PipedInput.bytes(insteadOf: .sources, atMostMegabytes: RecipeUpload.mostMegabytes) : nil
        let printer = ImportPrinter(files: sources, asJSON: arguments.has(.json))
        for (index, source) in sources.enumerated() {
            let job = RemoteImport(server: server, layout: layout) { entries, fraction in
                for entry in entries { try printer.print(entry, from: source) }
                printer.showProgress(fraction, inFile: index)
            }
            do {
                if let address = webAddress(in: piped.map { TextFile($0.prefix(8000)).text } ?? source) {
                    try await job.addPage(at: address)
                } else {
                    try await job.add(
                        piped.map { RecipeUpload(name: "Untitled", bytes: $0) } ?? RecipeUpload(path: source))
                }
            } catch let problem as Problem {
                try printer.printFailure(problem.message, of: source)
            }
        }
        printer.printTotals()
        if printer.hasFailures { throw AlreadyReported() }
    }

    /// Nil unless the text is an address and no more.
    private static func webAddress(in text: String) -> String? {
        let text = TypedText.tidied(text)
        let isAddress = ["http://", "https://", "www."].contains(where: text.lowercased().hasPrefix)
        return isAddress && !text.contains(" ") && !FileManager.default.fileExists(atPath: text) ? text : nil
    }
}

extension Option {
    fileprivate static let sources = Option(
        name: "FILE|URL...", kind: .optionalOperands,
        help: "A recipe, a folder, an archive, or a page's address.")
    fileprivate static let json = Option(
        name: "--json", kind: .flag, help: "Prints an object on one line for each recipe.")
}
