import Foundation
import Household

extension Command {
    static let export = Command(
        name: "export", summary: "Writes a household to a zip of open files, even while the server runs.",
        details: """
            It holds the recipes as Markdown, their photos, JSON and CSV, and no sign-ins. `larder import` reads
            it back. It replaces an older export, but no other file.
            """,
        options: [.exportFile, .data, .household]
    ) { arguments in
        let file = try arguments.required(.exportFile)
        let folder = try arguments.enterDataFolder(needing: W_OK, to: [folderHolding(file)])
        try folder.export(arguments.household(), to: file)
        try Console.output("Exported the household to \(file).")
    }
}

extension Option {
    fileprivate static let exportFile = Option(
        name: "FILE", kind: .operand, help: "The export, such as larder.zip.")
}
