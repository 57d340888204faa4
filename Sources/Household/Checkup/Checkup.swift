import Foundation
import LarderCore

/// What is well and what is not in a data folder. Looking creates, migrates and mends nothing.
package struct Checkup {
    package private(set) var folder: [Finding]
    package private(set) var database: [Finding] = []
    package private(set) var backups: [Finding] = []
    package private(set) var isServed = false
    /// The address that the server last gave for itself.
    package private(set) var url: String?

    package init(of data: DataFolder, at now: Date) {
        if let obstacle = FolderCheck.obstacle(to: data) {
            folder = [obstacle]
            return
        }
        let hold: OpenFile
        do {
            hold = try data.hold(.shared)
        } catch {
            folder = [Finding(Problem(error))]
            return
        }
        defer { hold.unlock() }
        // Root may do anything, so it looks on behalf of whoever owns the folder.
        let patient = Patient(
            folder: data, user: Account.current == .root ? .owning(data.path) ?? .root : .current)
        isServed = data.isClaimed
        folder = FolderCheck(patient).findings
        guard !Replacement(in: data).isUnfinished else {
            let remedy = Finding.Remedy(
                "Start the server, or run any command on the folder:", command: patient.larder("households"))
            database = [.fault("A restore was cut off before it had finished.", remedy)]
            return
        }
        let backupCheck = BackupCheck(patient)
        let databaseCheck = DatabaseCheck(patient, backups: backupCheck)
        (database, url) = ([databaseCheck.finding], databaseCheck.url)
        if Disk.exists(data.databasePath) { backups = backupCheck.findings(at: now, isServed: isServed) }
    }
}

/// A data folder, and the user that its server is taken to run as.
struct Patient {
    let folder: DataFolder
    let user: Account

    /// A command of Larder's on this folder, as that user.
    func larder(_ words: String...) -> String {
        user.running((["larder"] + words + ["--data", folder.path]).map(\.shellWord).joined(separator: " "))
    }
}

extension DataFolder {
    /// A server that starts during the moment of looking waits for the lock.
    fileprivate var isClaimed: Bool {
        (try? OpenFile(reading: path(of: .serverLock)).lock(.shared)) == false
    }
}
