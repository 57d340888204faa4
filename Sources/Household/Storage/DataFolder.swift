import Foundation
import LarderCore
import SQLite

/// The folder that holds all of a server's data.
package struct DataFolder: Sendable {
    package let path: String

    package init(path: String) {
        self.path = URL(fileURLWithPath: path).standardizedFileURL.path
    }

    var databasePath: String { path + "/larder.sqlite" }

    /// Makes the folder and the database if they are missing, for their owner alone.
    func openDatabase() throws(Problem) -> Database {
        do {
            try FileManager.default.createDirectory(
                atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        } catch {
            let underlying = (error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError
            throw unwritable(underlying.map { Self.reason(Int32(clamping: $0.code)) } ?? "it cannot be made")
        }
        // SQLite would open a file that it cannot write for reading, and fail only at the first change.
        guard access(path, W_OK) == 0 else { throw unwritable(Self.reason(errno)) }
        if access(databasePath, F_OK) != 0 {
            let file = open(databasePath, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
            guard file >= 0 else { throw unwritable(Self.reason(errno)) }
            close(file)
        }
        guard access(databasePath, R_OK | W_OK) == 0 else { throw unwritable(Self.reason(errno)) }
        do {
            return try Database(path: databasePath, migrations: Schema.migrations)
        } catch let error as DatabaseError where error.kind == .inaccessible {
            throw unwritable(error.message)
        } catch {
            throw Problem(error)
        }
    }

    private static func reason(_ code: Int32) -> String {
        code == EEXIST ? "a file has that name" : String(cString: strerror(code)).lowercased()
    }

    private func unwritable(_ reason: String) -> Problem {
        Problem(
            .unavailable, code: "data_folder_unwritable",
            cause: "Larder cannot write to the data folder \(path): \(reason).",
            remedy: "Let this user write to that folder, or choose another with --data DIR.")
    }
}
