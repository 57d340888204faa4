import Foundation
import LarderCore
import SQLite

/// One entry of a household's log. The tag is random, so the same version in a restored or copied
/// database is a different mark.
package struct LogMark: Equatable, Sendable {
    let version: Int
    let tag: String
}

extension Records {
    /// Whatever phones can see of a household stays the same as long as this does.
    package func head() throws -> LogMark {
        let newest: SQL =
            "SELECT version, tag FROM change_log WHERE household = \(household) ORDER BY version DESC LIMIT 1"
        return try database.fetchOne(newest) { try LogMark(version: $0.next(), tag: $0.next()) }
            ?? LogMark(version: 0, tag: "")
    }

    func holds(_ mark: LogMark) throws -> Bool {
        try mark.tag
            == database.fetchOne(
                String.self,
                "SELECT tag FROM change_log WHERE household = \(household) AND version = \(mark.version)")
    }

    /// Nil if the log does not have the change.
    func version(of change: ChangeID) throws -> Int? {
        try database.fetchOne(
            Int.self, "SELECT version FROM change_log WHERE household = \(household) AND id = \(change)")
    }

    /// After a restore, a late copy of a change that was once applied may have been rejected unseen.
    func lacksEffect(of change: ChangeID) throws -> Bool {
        try (loggedResult(of: change)?.status ?? .rejected) == .rejected
    }

    func loggedResult(of change: ChangeID) throws -> ChangeResult? {
        try database.fetchOne(
            String.self, "SELECT result FROM change_log WHERE household = \(household) AND id = \(change)"
        )
        .map { try JSON.decode(from: Data($0.utf8)) }
    }
}
