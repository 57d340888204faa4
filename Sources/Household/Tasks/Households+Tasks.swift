import Foundation
import LarderCore
import SQLite

/// The lists as task apps read and write them. `docs/tasks.md` has the rules.
extension Households {
    /// Oldest first. There is always one.
    package func taskLists(as device: Device) async throws -> [TaskList] {
        try await readMirror(as: device) { try $0.lists().map { try $0.shown(to: device) } }
    }

    package func taskList(_ id: ID<ShoppingList>, as device: Device) async throws -> TaskList {
        try await readMirror(as: device) { try $0.list(id).shown(to: device) }
    }

    /// Ask for the texts only to send them: the device then counts as having these versions.
    package func tasks(
        _ selection: TaskSelection = .all, in id: ID<ShoppingList>, withText: Bool,
        for fetch: TaskFetch = .showing, as device: Device
    ) async throws -> [TaskResource] {
        try await readList(id, for: withText ? fetch : .lookingUp, as: device) { list in
            switch selection {
            case .all: try list.resources(where: "true", withText: withText)
            case .named(let names):
                try names.flatMap { try list.resources(where: "name = \($0)", withText: withText) }
            }
        }
    }

    /// Without a token, every task. It throws `Problem.staleTaskToken` for one that it cannot answer.
    package func taskChanges(in id: ID<ShoppingList>, since token: String?, withText: Bool, as device: Device)
        async throws -> TaskChanges
    {
        try await readList(id, for: withText ? .showing : .lookingUp, as: device) { list in
            if token == list.token { return TaskChanges(changed: [], removed: [], token: list.token) }
            let counter = try token.map(list.counter(of:))
            return try TaskChanges(
                changed: list.resources(where: "counter > \(counter ?? 0)", withText: withText),
                removed: counter.map(list.namesRemoved(after:)) ?? [], token: list.token)
        }
    }

    /// Adds or edits a task. Sending another list's task with `.absent` moves it here.
    package func putTask(
        _ data: Data, named name: String, in id: ID<ShoppingList>, if precondition: TaskPrecondition,
        as device: Device
    ) async throws -> TaskReceipt {
        guard data.count <= Limit.editedTaskBytes else { throw Problem.taskTooLarge }
        guard ClientTask.allows(name: name) else {
            throw Problem.invalidTask(
                "its address ends in more than \(Limit.taskNameBytes) bytes, or in none")
        }
        let sent = try withCalendarProblems { try Todo(reading: data) }
        return try await write(as: device) { transaction in
            try withCalendarProblems {
                try TaskAddress(name, in: id, by: device, in: transaction).put(sent, if: precondition)
            }
        }
    }

    package func deleteTask(
        named name: String, in id: ID<ShoppingList>, if precondition: TaskPrecondition, as device: Device
    ) async throws {
        try await write(as: device) { transaction in
            try withCalendarProblems {
                try TaskAddress(name, in: id, by: device, in: transaction).delete(if: precondition)
            }
        }
    }

    /// Keeps how this device shows a list. Nil takes a choice back.
    package func styleTaskList(_ id: ID<ShoppingList>, color: String?, order: Int?, as device: Device)
        async throws
    {
        let color = try Limit.optionalText(color, "A colour", atMost: Limit.nameCharacters)
        try await write(as: device) { transaction in
            guard try transaction.records.openStores().contains(where: { $0.list == id }) else {
                throw Problem.unknownTaskList
            }
            try transaction.database.execute(
                """
                DELETE FROM task_style WHERE device = \(device.id)
                    AND list NOT IN (SELECT list FROM store WHERE household = \(device.household))
                """)
            try transaction.database.execute(
                "REPLACE INTO task_style VALUES (\(device.id), \(id), \(color), \(order))")
        }
    }

    /// It writes only if the household has changed since the mirror was last read.
    private func readMirror<T>(as device: Device, _ body: (TaskMirror) throws -> T) async throws -> T {
        let result = try read(as: device) { records -> T? in
            guard let mirror = try TaskMirror(in: records), try mirror.isCurrent() else { return nil }
            return try body(mirror)
        }
        if let result { return result }
        let (id, seen) = try await write(as: device) { transaction in
            let mirror = try withCalendarProblems { try transaction.refreshTasks() }
            return (mirror.id, mirror.seen)
        }
        return try read(as: device) { try body(TaskMirror(records: $0, id: id, seen: seen)) }
    }

    private func readList<T>(
        _ id: ID<ShoppingList>, for fetch: TaskFetch, as device: Device, _ body: (MirroredList) throws -> T
    ) async throws -> T {
        let (result, key, counter, isNews) = try await readMirror(as: device) { mirror in
            let list = try mirror.list(id)
            let isNews = try fetch != .lookingUp && list.fetched(by: device) != list.counter
            return (try body(list), list.key, list.counter, isNews)
        }
        if isNews {
            // It only helps to tell what a later write has changed, so the read does not fail with it.
            let now = now()
            _ = try? await write {
                try $0.database.note(fetch, ofList: key, at: counter, by: device, now: now)
            }
        }
        return result
    }
}
