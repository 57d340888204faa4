import Household

extension Command {
    static let backup = Command(
        name: "backup", summary: "Writes everything to one file, even while the server runs.",
        details: "FILE is a .tar.gz that only you can read. It replaces an older backup, but no other file.",
        options: [.backupFile, .data]
    ) { arguments in
        let file = try arguments.required(.backupFile)
        try arguments.dataFolder.backUp(to: file)
        try Console.output("Backed up \(arguments.dataFolder.path) to \(file).")
    }
}

extension Option {
    static let backupFile = Option(name: "FILE", kind: .operand, help: "The backup, such as larder.tar.gz.")
}
