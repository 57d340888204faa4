import Foundation

/// A user of this machine.
package struct Account: Equatable, Sendable {
    package static let root = Account(id: 0)
    package static let current = Account(id: geteuid())

    package let id: uid_t

    package init(id: uid_t) {
        self.id = id
    }

    /// Nil if nothing is at `path`.
    package static func owning(_ path: String) -> Account? {
        var status = stat()
        return stat(path, &status) == 0 ? Account(id: status.st_uid) : nil
    }

    /// The number, if it has no name, as in a container.
    package var name: String { getpwuid(id).map { String(cString: $0.pointee.pw_name) } ?? "\(id)" }

    /// `rights` is made of `R_OK`, `W_OK` and `X_OK`. Another user's are read off the file's mode.
    func may(_ rights: Int32, at path: String) -> Bool {
        if self == .current { return access(path, rights) == 0 }
        var status = stat()
        guard stat(path, &status) == 0 else { return false }
        let shift: mode_t = status.st_uid == id ? 6 : groups.contains(status.st_gid) ? 3 : 0
        return Int32((status.st_mode >> shift) & 7) & rights == rights
    }

    /// The command as it has to be typed, for it to run as this user. Under sudo, the shell is not root's.
    func running(_ command: String) -> String {
        let isUnderSudo = ProcessInfo.processInfo.environment["SUDO_USER"] != nil
        if self == .current, !isUnderSudo { return command }
        if self == .root { return "sudo " + command }
        guard getpwuid(id) != nil else { return "sudo -u '#\(id)' \(command)" }
        return Self.current == .root && !isUnderSudo
            ? "runuser -u \(name.shellWord) -- \(command)" : "sudo -u \(name.shellWord) \(command)"
    }

    private var groups: [gid_t] {
        guard let entry = getpwuid(id)?.pointee else { return [] }
        var (groups, count) = ([gid_t](repeating: 0, count: 256), Int32(256))
        guard getgrouplist(entry.pw_name, entry.pw_gid, &groups, &count) >= 0 else { return [entry.pw_gid] }
        return Array(groups.prefix(Int(count)))
    }
}
