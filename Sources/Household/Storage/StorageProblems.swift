import LarderCore
import SQLite

extension Problem {
    /// Any error as something that its reader can act on.
    package init(_ error: any Error) {
        switch error {
        case let problem as Problem:
            self = problem
        case let error as Migrations.TooNew:
            self.init(
                .unavailable, code: "database_too_new",
                cause:
                    "The database is at schema \(error.found), but this Larder reads only up to \(error.supported).",
                remedy: "Run the newer Larder again, or restore a backup from before the upgrade.")
        case let error as DatabaseError:
            self.init(database: error)
        case let error as DiskError where error.isDiskFull:
            self.init(
                .diskFull, code: "disk_full",
                cause: "The disk is full, so \(error.path) could not be written.",
                remedy: "Free some space on that disk, or use another.")
        case let error as DiskError:
            self.init(
                .unavailable, code: "disk_error", cause: "Larder cannot use \(error.path): \(error.reason).",
                remedy: "Check the path, its permissions and its disk.")
        default:
            self = .fault
        }
    }

    private init(database error: DatabaseError) {
        switch error.kind {
        case .busy:
            self.init(
                .unavailable, code: "database_busy",
                cause: "Another program is holding the database, so nothing was saved.",
                remedy: "Close other programs that have larder.sqlite open, and send the request again.")
        case .diskFull:
            self.init(
                .diskFull, code: "disk_full", cause: "The server's disk is full, so nothing was saved.",
                remedy:
                    "Free some space on the disk that holds the data folder. Phones keep their changes until then."
            )
        case .inaccessible:
            self.init(
                .unavailable, code: "disk_error",
                cause: "The database could not be read or written: \(error.message).",
                remedy: "Check the free space, the permissions and the disk of the data folder.")
        case .damaged:
            self.init(
                .unavailable, code: "database_damaged",
                cause: "The file larder.sqlite is damaged: \(error.message).",
                remedy:
                    "Stop Larder and run `larder restore` on the newest file in the data folder's \"backups\"."
            )
        case .statement:
            self = .fault
        }
    }

    static let fault = Problem(
        .fault, code: "internal_error", cause: "Larder ran into a fault of its own, and changed nothing.",
        remedy: "Report it, with the last lines of the server's log.")
}
