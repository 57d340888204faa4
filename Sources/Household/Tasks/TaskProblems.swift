import ICalendar
import LarderCore

extension Limit {
    package static let taskBytes = 64 << 10
    /// A task is served folded and with more properties, and an app must be able to send that back.
    static let editedTaskBytes = 2 * taskBytes
    /// Of a task's resource name, and of its UID.
    static let taskNameBytes = 500
}

extension Problem {
    package static let unknownTaskList = Problem(
        .missing, code: "unknown_list", cause: "This household has no list with that id.",
        remedy: "Refresh the account's lists: its store may have been deleted.")

    package static let unknownTask = Problem(
        .missing, code: "unknown_task", cause: "The list has no such task.", remedy: "Refresh the list.")

    package static let staleTaskToken = Problem(
        .forbidden, code: "stale_token",
        cause: "The sync token is too old, is another list's, or is from before a restore.",
        remedy: "Sync again without a token.")

    package static let taskPreconditionFailed = Problem(
        .conflict, code: "precondition_failed",
        cause: "The task at that address is not the one that the request expects.",
        remedy: "Refresh the list, and make the change again.")

    package static let taskUIDConflict = Problem(
        .conflict, code: "uid_conflict",
        cause: "The list has that UID at another address, or another UID at that address.",
        remedy: "Give a new task a name and a UID of its own.")

    package static let taskTooLarge = Problem(
        .tooLarge, code: "task_too_large", cause: "A task can have at most \(Limit.taskBytes >> 10) KB.",
        remedy: "Remove its attachments, or shorten its notes.")

    package static let notATask = Problem(
        code: "not_a_task",
        cause: "A list holds only tasks (VTODO), and this is an event, a journal entry or an empty calendar.",
        remedy: "Save it in a calendar of another account.")

    static func invalidTask(_ fault: String) -> Problem {
        Problem(
            code: "invalid_task", cause: "The task cannot be saved: \(fault).",
            remedy: "Send one VCALENDAR with a VTODO that has a UID and a SUMMARY.")
    }

    package init(calendar error: ICalendarError) {
        switch error {
        case .libraryMissing:
            self.init(
                .unavailable, code: "libical_missing",
                cause: "This server cannot read or write tasks, because libical is not installed.",
                remedy: "Install it: on Debian, the package is libical3.")
        case .broken, .unwritable:
            self.init(
                code: "broken_icalendar", cause: "This is not valid iCalendar: \(error).",
                remedy: "Correct it, and send it again.")
        }
    }
}

/// Runs work that reads or writes iCalendar, and words its failures for the client.
func withCalendarProblems<T>(_ body: () throws -> T) throws -> T {
    do { return try body() } catch let error as ICalendarError { throw Problem(calendar: error) }
}
