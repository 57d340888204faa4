import Foundation
import ICalendar
import LarderCore
import Testing

@testable import Household

/// A task app on the list `l1`. It holds nothing, so a test can write from any version.
struct TestTaskApp {
    /// How a write says which version it began from.
    enum Manner: CaseIterable {
        case ifMatch
        case unconditional
        /// It also drops the properties that it does not know.
        case forgetful
    }

    let home: TestHome
    let device: Device
    var list = ID<ShoppingList>(rawValue: "l1")!

    static func text(uid: String, _ lines: [String]) -> String {
        (["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:test", "BEGIN:VTODO", "UID:\(uid)"] + lines
            + ["END:VTODO", "END:VCALENDAR", ""]).joined(separator: "\r\n")
    }

    func on(_ list: String) -> TestTaskApp {
        TestTaskApp(home: home, device: device, list: ID(rawValue: list)!)
    }

    func token() async throws -> String { try await home.households.taskList(list, as: device).token }

    /// In the order of their sort numbers.
    func tasks() async throws -> [TaskResource] {
        try await home.households.tasks(in: list, withText: true, as: device)
            .map { (task: $0, number: try $0.todo.number!) }.sorted { $0.number < $1.number }.map(\.task)
    }

    func summaries() async throws -> [String] { try await tasks().map { try $0.todo.summary } }

    func task(_ summary: String) async throws -> TaskResource {
        try #require(await tasks().first { try $0.todo.summary == summary })
    }

    func only() async throws -> TaskResource {
        let tasks = try await tasks()
        try #require(tasks.count == 1)
        return tasks[0]
    }

    func changes(since token: String?) async throws -> TaskChanges {
        try await home.households.taskChanges(in: list, since: token, withText: false, as: device)
    }

    @discardableResult
    func put(_ text: String, named name: String, if precondition: TaskPrecondition = .none) async throws
        -> TaskReceipt
    {
        try await home.households.putTask(
            Data(text.utf8), named: name, in: list, if: precondition, as: device)
    }

    /// Gives the task as it was sent.
    @discardableResult
    func create(_ summary: String, _ lines: [String] = []) async throws -> TaskResource {
        let (name, uid) = (UUID().uuidString + ".ics", UUID().uuidString)
        let text = try Self.text(uid: uid, ["SUMMARY:" + Property("SUMMARY", text: summary).value] + lines)
        #expect(try await put(text, named: name, if: .absent).isNew)
        return TaskResource(name: name, uid: uid, etag: "", isCompleted: false, text: text)
    }

    /// Sets each property, or removes it for nil. Gives the task as it was sent.
    @discardableResult
    func edit(_ task: TaskResource, _ values: [String: String?], _ manner: Manner = .ifMatch) async throws
        -> TaskResource
    {
        var calendar = try Component(reading: Data(task.text.utf8))
        let main = try #require(calendar.mainTodo)
        calendar.children[main].properties.removeAll {
            values[$0.name] != nil || manner == .forgetful && $0.name.hasPrefix("X-")
        }
        for case (let name, let value?) in values {
            try calendar.children[main].properties.append(Property(name, text: value))
        }
        let text = try String(decoding: calendar.written(), as: UTF8.self)
        try await put(text, named: task.name, if: manner == .ifMatch ? .matches([task.etag]) : .none)
        return TaskResource(name: task.name, uid: task.uid, etag: task.etag, isCompleted: false, text: text)
    }

    func delete(_ task: TaskResource, _ manner: Manner = .ifMatch) async throws {
        try await home.households.deleteTask(
            named: task.name, in: list, if: manner == .ifMatch ? .matches([task.etag]) : .none, as: device)
    }
}

extension TaskResource {
    var todo: Todo {
        get throws { try Todo(reading: Data(text.utf8)) }
    }

    /// Unfolded.
    var lines: [String] {
        text.replacingOccurrences(of: "\r\n ", with: "", options: .literal).components(separatedBy: "\r\n")
    }
}

extension TestHome {
    func taskApp() async throws -> TestTaskApp { TestTaskApp(home: self, device: try await newDevice()) }

    /// Each line's fields, in walking order.
    var shown: [String] {
        get throws {
            try lines.map { line in
                [line.checked ? "✓" : nil, line.amount, line.name, line.note.map { "(\($0))" }].compactMap(
                    \.self
                )
                .joined(separator: " ")
            }
        }
    }
}

/// The code of the problem that it throws, if it does.
func refusal(of body: () async throws -> Void) async throws -> String? {
    do { try await body() } catch let problem as Problem { return problem.code }
    return nil
}
