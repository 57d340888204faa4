import Foundation
import Household
import LarderCore

extension Option {
    fileprivate static let files = Option(
        name: "FILE...", kind: .operands, help: "Recipes, folders, other apps' archives, or a Larder export.")
    static let layout = Option(
        name: "--layout", kind: .optional("beside|classic"),
        help: "Puts ingredients beside their steps (the default), or where the source has them.")
    fileprivate static let list = Option(
        name: "--list", kind: .flag, help: "Reads shopping lists: plain text, Markdown checklists or CSV.")
    fileprivate static let store = Option(
        name: "--store", kind: .optional("NAME"),
        help: "With --list, the store. Default: the one that a line names, or else the first.")
    fileprivate static let json = Option(
        name: "--json", kind: .flag, help: "Prints an object on one line for each recipe or item.")
}

extension Arguments {
    func layout() throws(WrongCall) -> ImportLayout {
        guard let layout = ImportLayout(rawValue: self[.layout] ?? "beside") else {
            throw WrongCall("--layout is beside or classic.")
        }
        return layout
    }
}

extension Command {
    static let `import` = Command(
        name: "import", summary: "Brings in recipes or a list from files, even while the server runs.",
        details: """
            Formats are told by content, and what the household has already is skipped. One bad recipe does not \
            stop the rest, but makes the exit status 1.
            """,
        options: [.files, .data, .household, .layout, .list, .store, .json]
    ) { arguments in
        let (paths, choice) = try (arguments.all(.files), arguments.household())
        let layout = try arguments.layout()
        guard !arguments.has(arguments.has(.list) ? .layout : .store) else {
            throw WrongCall("--store goes with --list, and --layout without it.")
        }
        let households = try Households(in: arguments.enterDataFolder(to: paths))
        defer { households.close() }
        let printer = ImportPrinter(files: paths, asJSON: arguments.has(.json))
        if arguments.has(.list) {
            for path in paths {
                try await importList(at: path, to: arguments[.store], in: choice, of: households, printer)
            }
        } else {
            try await importRecipes(
                at: paths, LocalImport(into: choice, among: households, layout: layout), printer)
        }
        printer.printTotals()
        if printer.hasFailures { throw AlreadyReported() }
    }

    @MainActor
    private static func importRecipes(at paths: [String], _ job: LocalImport, _ printer: ImportPrinter)
        async throws
    {
        // So that Ctrl-C leaves no scratch files, and says how far it got.
        let signals = Signals.watch([SIGINT, SIGTERM, SIGHUP])
        let watcher = Task { for await _ in signals { job.requestStop() } }
        defer { watcher.cancel() }
        do {
            try await job.run(paths) { index, event in
                switch event {
                case .progress(let entry, let fraction):
                    if let entry { try printer.print(entry, from: paths[index]) }
                    printer.showProgress(fraction, inFile: index)
                case .fileFailed(let problem):
                    try printer.printFailure(problem.message, of: paths[index])
                }
            }
        } catch {
            printer.printTotals()
            throw error
        }
    }
}
