import Foundation
import ICalendar
import LarderCore

/// A task's text, read.
struct Todo: Sendable {
    static let sortOrder = "X-APPLE-SORT-ORDER"
    /// Holds the ETag. Clients hand back what they do not know, so it tells which version a write began from.
    static let version = "X-LARDER-VERSION"

    let text: String
    let uid: String
    let summary: String
    let description: String?
    let sequence: Int
    let number: Int?
    let origin: String?
    let completedAt: Date?
    /// When it says that it was last saved.
    let modified: Date
    let extras: TaskExtras
    /// What `STATUS` says of being done, if it is there.
    private let status: Bool?
    private let hasCompleted: Bool
    private let isFull: Bool

    var isDone: Bool { status ?? (hasCompleted || isFull) }
    /// Whether it has a mark that only a text from this server has.
    var wasServed: Bool { origin != nil || number.map(SortNumbers.range.contains) == true }

    init(reading data: Data) throws {
        let calendar = try Component(reading: data)
        guard calendar.name == "VCALENDAR" else { throw Problem.invalidTask("it is not inside a VCALENDAR") }
        guard let todo = calendar.mainTodo.map({ calendar.children[$0] }),
            !calendar.children.contains(where: { ["VEVENT", "VJOURNAL", "VFREEBUSY"].contains($0.name) })
        else { throw Problem.notATask }
        guard let uid = try todo["UID"]?.text(), !uid.isEmpty else {
            throw Problem.invalidTask("it has no UID")
        }
        guard ClientTask.allows(name: uid) else {
            throw Problem.invalidTask("its UID has more than \(Limit.taskNameBytes) bytes")
        }
        let todos = calendar.children.filter { $0.name == "VTODO" }
        guard todos.allSatisfy({ $0["UID"]?.value == todo["UID"]?.value }),
            todos.count(where: { $0["RECURRENCE-ID"] == nil }) <= 1
        else { throw Problem.invalidTask("it holds more than one task") }
        self.uid = uid
        text = String(decoding: data, as: UTF8.self)
        summary = try todo["SUMMARY"]?.text() ?? ""
        description = try todo["DESCRIPTION"].flatMap { $0.value.isEmpty ? nil : try $0.text() }
        sequence = todo["SEQUENCE"].flatMap { Int32($0.word) }.map { max(0, Int($0)) } ?? 0
        number = todo[Self.sortOrder].flatMap { Int($0.word) }
        origin = todo[Self.version]?.word
        completedAt = todo["COMPLETED"]?.time
        modified = ["LAST-MODIFIED", "DTSTAMP"].compactMap { todo[$0]?.time }.max() ?? .distantPast
        extras = TaskExtras(in: calendar)
        status = todo["STATUS"].map { ["COMPLETED", "CANCELLED"].contains($0.word.uppercased()) }
        hasCompleted = todo["COMPLETED"]?.value.isEmpty == false
        isFull = todo["PERCENT-COMPLETE"].flatMap { Int($0.word) } == 100
    }

    /// Whether it has been completed or reopened since `base`, or nil for neither. A client may change one of
    /// the three signs, and leave the others as they were.
    func completion(since base: Todo) -> Bool? {
        if let status, status != base.status ?? base.isDone { return status }
        if hasCompleted != base.hasCompleted { return hasCompleted }
        if isFull != base.isFull { return isFull }
        return status == nil && isDone != base.isDone ? isDone : nil
    }

    /// How many fields differ, other than the sort number.
    func distance(from base: Todo) -> Int {
        [summary != base.summary, description != base.description, completion(since: base) != nil].count {
            $0
        }
            + extras.fields(differingFrom: base.extras).count
    }
}

extension Component {
    /// Which child is the task. Others are exceptions to its repeats.
    var mainTodo: Int? {
        children.firstIndex { $0.name == "VTODO" && $0["RECURRENCE-ID"] == nil }
            ?? children.firstIndex { $0.name == "VTODO" }
    }
}
