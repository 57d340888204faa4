import LarderCore

extension Limit {
    package static let importBytes = 4 << 30
    /// In one file. An archive has a limit of its own, but each of its entries can hold many.
    static let importedRecipes = 50_000
    /// Of a household: those that are arriving, waiting or running.
    static let openImports = 20
}

extension Problem {
    private static let importAgain = "Import the file again. The recipes that are in already will be skipped."

    package static let unknownImport = Problem(
        .missing, code: "unknown_import", cause: "This household has no import with that id.",
        remedy: "A report is kept for a day, or until the server stops. \(importAgain)")

    package static let importTooLarge = Problem(
        .tooLarge, code: "import_too_large",
        cause: "A file to import can be at most \(Limit.importBytes >> 30) GB.",
        remedy: "Export the recipes in several parts, and import each.")

    static let tooManyRecipes = Problem(
        .tooLarge, code: importTooLarge.code,
        cause: "One file can hold at most \(Limit.written(Limit.importedRecipes)) recipes.",
        remedy: importTooLarge.remedy)

    static let tooManyImports = Problem(
        .tooFrequent, code: "too_many_imports",
        cause: "A household can have at most \(Limit.openImports) imports under way.",
        remedy: "Send this file when the others have finished.")

    static let noRoomToImport = Problem(
        .diskFull, code: "disk_full", cause: "The server's disk has no room for this import.",
        remedy: "Free some space on the disk that holds the data folder. \(importAgain)")

    package static let importStopped = Problem(
        .conflict, code: "import_stopped", cause: "The import was stopped.", remedy: importAgain)

    static let importInterrupted = Problem(
        .unavailable, code: stopping.code, cause: "The server stopped during the import.", remedy: importAgain
    )

    /// What ended an import early.
    init(endingImport error: any Error) {
        self.init(error is CancellationError ? Problem.importStopped : error)
        if self == .fault { Log.write("An import failed: \(error)") }
        if self == .stopping { self = .importInterrupted }
        if kind == .diskFull { self = .noRoomToImport }
    }

    /// Whether it is about one recipe or photo, so that the next may fare better.
    var isAboutContent: Bool { kind == .invalid || kind == .tooLarge }
}
