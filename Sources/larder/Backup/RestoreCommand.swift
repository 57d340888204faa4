import Household

extension Command {
    static let restore = Command(
        name: "restore", summary: "Puts a backup in place of the data, and keeps what it replaces.",
        details: "Stop the server first. Nothing changes unless the whole backup passes its checks.",
        options: [.backupFile, .data]
    ) { arguments in
        let (file, folder) = try (arguments.required(.backupFile), arguments.dataFolder())
        let restored = try folder.restore(from: file) { try DataOwner(of: folder)?.become() }
        let made = restored.madeAt.map { " of \($0)" } ?? ""
        try Console.output("Restored the backup\(made) to \(folder.path).")
        if let kept = restored.keptIn { try Console.output("What it replaced is in \(kept).") }
        Console.message("Devices that joined since then must join again. Revoke again any that were revoked.")
    }
}
