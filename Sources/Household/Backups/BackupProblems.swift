import LarderCore

extension Problem {
    static func notABackup(_ file: String) -> Problem {
        Problem(
            code: "not_a_backup", cause: "\(file) is not a Larder backup, or only the start of one.",
            remedy: "Choose a file that `larder backup` made. If it is inside a zip, take it out first.")
    }

    static func backupDamaged(_ file: String, _ fault: String) -> Problem {
        Problem(
            code: "backup_damaged", cause: "The backup \(file) is damaged or cut short: \(fault).",
            remedy: "Nothing was changed. Copy the file again from where it was made, or use another backup.")
    }

    static func backupUnsafe(_ file: String, entry: String) -> Problem {
        Problem(
            code: "backup_unsafe",
            cause: "\(file) holds \(entry.debugDescription), which is a link or lies outside the data.",
            remedy: "Nothing was changed. Use the backup as `larder backup` made it.")
    }

    static func backupTooNew(_ file: String) -> Problem {
        Problem(
            code: "backup_too_new", cause: "The backup \(file) was made by a newer Larder.",
            remedy: "Nothing was changed. Restore it with that Larder, or use an older backup.")
    }

    static func cannotSetAside(_ path: String) -> Problem {
        Problem(
            .conflict, code: "cannot_set_aside",
            cause: "\(path) cannot be moved out of the way: it is a mounted disk, or this user may not.",
            remedy: "Nothing was changed. Unmount it or change its owner, or restore to a new folder.")
    }

    static func nothingToBackUp(in folder: DataFolder) -> Problem {
        Problem(
            .missing, code: "no_data", cause: "There is no Larder data in \(folder.path).",
            remedy: "Name the server's data folder with --data DIR.")
    }

    static func wouldOverwrite(_ file: String) -> Problem {
        Problem(
            .conflict, code: "would_overwrite",
            cause: "\(file) is not a Larder backup, so it will not be overwritten.",
            remedy: "Name a new file, such as larder.tar.gz.")
    }
}
