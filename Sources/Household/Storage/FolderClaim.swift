import LarderCore

/// The right to serve or to restore a data folder, which one process has at a time. It ends with this
/// object or with the process, so keep it for as long as it is needed.
package final class FolderClaim: Sendable {
    private let file: OpenFile

    fileprivate init(_ file: OpenFile) {
        self.file = file
    }

    package func release() {
        file.unlock()
    }
}

extension DataFolder {
    /// Makes the folder if it is missing. Commands go on working while it is claimed.
    package func claim() throws(Problem) -> FolderClaim {
        try makeWritable()
        do {
            let file = try OpenFile(openingOrCreating: path(of: .serverLock))
            // A server that was killed a moment ago may not have gone yet.
            if try file.lock(.exclusive, within: .milliseconds(500)) { return FolderClaim(file) }
        } catch {
            throw unwritable(error)
        }
        throw Problem(
            .conflict, code: "data_folder_in_use",
            cause: "Another Larder is already running on the data folder \(path).",
            remedy: "Stop that server first, or choose another folder with --data DIR.")
    }

    /// Keeps restores away until the result is unlocked or goes, and first completes one that was cut off.
    func holdForUse() throws -> OpenFile {
        while true {
            let hold = try hold(.shared)
            // Left by a restore that was killed while checking.
            Disk.discard(path(of: .restoreBeingChecked))
            guard Replacement(in: self).isUnfinished else { return hold }
            hold.unlock()
            let alone = try self.hold(.exclusive)
            defer { alone.unlock() }
            try Replacement(in: self).finishInterrupted()
        }
    }

    /// Whoever has the database open shares the lock on the folder itself. A restore has it alone.
    func hold(_ lock: OpenFile.Lock) throws -> OpenFile {
        let folder = try OpenFile(reading: path)
        guard try folder.lock(lock, within: .seconds(10)) else {
            throw Problem(
                .conflict, code: "data_folder_busy",
                cause: lock == .shared
                    ? "A backup is being restored to \(path)." : "Another Larder is using \(path).",
                remedy: "Wait until it has finished, and run this command again.")
        }
        return folder
    }
}
