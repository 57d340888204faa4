import Foundation
import Household

extension Command {
    static let backup = Command(
        name: "backup", summary: "Writes everything to one file, even while the server runs.",
        details: "FILE is a .tar.gz that only you can read. It replaces an older backup, but no other file.",
        options: [.backupFile, .data]
    ) { arguments in
        let file = try arguments.required(.backupFile)
        let folder = try arguments.dataFolder()
        // Root stays root to write where the owner cannot. The data itself is only read.
        if let owner = DataOwner(of: folder), owner.owns(folderHolding(file)) {
            try owner.become(needing: W_OK, to: [folderHolding(file)])
        }
        try folder.backUp(to: file)
        try Console.output("Backed up \(folder.path) to \(file).")
    }
}

extension Option {
    static let backupFile = Option(name: "FILE", kind: .operand, help: "The backup, such as larder.tar.gz.")
}
