import Foundation
import Household
import LarderCore

/// The user whom a data folder belongs to. What Larder writes there is for its writer alone, so a
/// command that root runs becomes this user first, or the server could not read it.
struct DataOwner {
    private let user: Account
    private let group: gid_t

    /// Nil if there is nothing at `path`, or this user may not look.
    private init?(ofItemAt path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        (user, group) = (Account(id: status.st_uid), status.st_gid)
    }

    /// Whoever has the database, or else the folder that it will be made in.
    init?(of folder: DataFolder) {
        guard let owner = Self(ofItemAt: folder.databasePath) ?? Self(ofItemAt: folder.path) else {
            return nil
        }
        self = owner
    }

    var isThisUser: Bool { user == .current }

    func owns(_ path: String) -> Bool { Account.owning(path) == user }

    /// Gives up root for good, and does nothing for any other user. `paths` are what the command goes on
    /// to use, with the access that it needs.
    func become(needing mode: Int32 = R_OK, to paths: [String] = []) throws(Problem) {
        guard geteuid() == 0, !isThisUser else { return }
        let name = user.name
        let hasGroups = getpwuid(user.id) == nil ? setgroups(0, nil) : initgroups(name, group)
        guard hasGroups == 0, setgid(group) == 0, setuid(user.id) == 0 else {
            throw Problem(
                code: "cannot_change_user", cause: "Larder cannot become \(name), who owns the data.",
                remedy: "Run the command as that user.")
        }
        if let path = paths.first(where: { access($0, mode) != 0 && errno == EACCES }) {
            throw Problem(
                code: "owner_has_no_access",
                cause: "This command runs as \(name), who owns the data, and who may not use \(path).",
                remedy: "Open it to that user, or use another place, such as /var/tmp for an import.")
        }
    }
}

func folderHolding(_ file: String) -> String {
    URL(fileURLWithPath: file).resolvingSymlinksInPath().deletingLastPathComponent().path
}
