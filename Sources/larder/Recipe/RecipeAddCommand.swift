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
        let sources = try arguments.operands.isEmpty ? pipedSources() : arguments.operands.map(Source.init)
        let printer = ImportPrinter(files: sources.map(\.name), asJSON: arguments.has(.json))
        for (index, source) in sources.enumerated() {
            let job = RemoteImport(server: server, layout: layout) { entries, fraction in
                for entry in entries { try printer.print(entry, from: source.name) }
                printer.showProgress(fraction, inFile: index)
            }
            do {
                switch source {
                case .page(let address): try await job.addPage(at: address)
                case .file(let path): try await job.add(RecipeUpload(path: path))
                case .piped(let upload): try await job.add(upload)
                }
            } catch let problem as Problem {
                try printer.printFailure(problem.message, of: source.name)
            }
        }
        printer.printTotals()
        if printer.hasFailures { throw AlreadyReported() }
    }

    /// Addresses, one on each line, or else what a file would hold.
    private static func pipedSources() throws -> [Source] {
        try PipedInput.require(insteadOf: .sources)
        let upload = try RecipeUpload(name: "Untitled") { try InputLines.read() }
        let bytes = upload.size <= 1 << 20 ? try upload.file.readToEnd() : nil
        let lines = TypedText.lines(of: TextFile(bytes ?? Data()).text)
        return !lines.isEmpty && lines.allSatisfy(Source.isAddress)
            ? lines.map(Source.page) : [.piped(upload)]
    }
}

private enum Source {
    case page(String)
    case file(String)
    case piped(RecipeUpload)

    init(_ operand: String) {
        let text = TypedText.tidied(operand)
        self =
            Self.isAddress(text) && !FileManager.default.fileExists(atPath: operand)
            ? .page(text) : .file(operand)
    }

    var name: String {
        switch self {
        case .page(let name), .file(let name): name
        case .piped: "-"
        }
    }

    static func isAddress(_ text: String) -> Bool {
        ["http://", "https://", "www."].contains(where: text.lowercased().hasPrefix) && !text.contains(" ")
    }
}

extension Option {
    fileprivate static let sources = Option(
        name: "FILE|URL...", kind: .optionalOperands,
        help: "A recipe, a folder, an archive, or a page's address.")
    fileprivate static let json = Option(
        name: "--json", kind: .flag, help: "Prints an object on one line for each recipe.")
}
