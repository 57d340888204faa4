import Foundation
import LarderCore
import TestSupport
import Testing

@testable import Household

/// A phone and two task apps, which write from any version that they ever had.
struct TaskPropertyTests {
    private static let texts = [
        "milk", "2 l milk", "apples", "3 apples, diced", "rice", "soap", "tea", "a;b, c 🧂",
    ]

    let home: TestHome
    let phone: TestPhone
    let apps: [TestTaskApp]

    init() async throws {
        home = try await TestHome()
        (phone, apps) = try await (home.phone(), [home.taskApp(), home.taskApp()])
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
    }

    @Test(arguments: 0..<UInt64(ProcessInfo.processInfo.environment["TASK_SEEDS"] ?? "2")!)
    func tasksFollowTheLinesAndTokensTellEveryChange(seed: UInt64) async throws {
        var random = SeededRandom(seed: seed)
        let (watcher, echo) = try await (home.taskApp(), home.taskApp())
        var (token, replica) = (try await watcher.token(), [String: String]())
        var versions: [TaskResource] = []
        for _ in 1...40 {
            for _ in 0...Int.random(in: 0...1, using: &random) {
                if Bool.random(using: &random) {
                    try await changeOnPhone(using: &random)
                } else {
                    try await changeInApp(from: versions.suffix(8), using: &random)
                }
            }
            let (tasks, changes) = try await (watcher.tasks(), watcher.changes(since: token))
            let before = replica
            for name in changes.removed { replica[name] = nil }
            for task in changes.changed { replica[task.name] = task.etag }
            #expect(replica == Dictionary(uniqueKeysWithValues: tasks.map { ($0.name, $0.etag) }))
            #expect(replica == before || changes.token != token)
            token = changes.token
            versions += tasks.filter { before[$0.name] != $0.etag }
            try checkLines(against: tasks)

            // Neither reading all lines again nor sending an old version back changes anything.
            try await home.execute("UPDATE task_mirror SET seen = -1")
            #expect(try await watcher.token() == token)
            let shown = try home.shown
            if let old = versions.randomElement(using: &random) {
                try await echo.edit(old, [:], Bool.random(using: &random) ? .ifMatch : .unconditional)
            }
            #expect(try await watcher.token() == token && home.shown == shown)
        }
    }

    private func checkLines(against tasks: [TaskResource]) throws {
        func sign(_ name: String, _ amount: String?, _ isDone: Bool) -> String {
            "\(name) \(amount ?? "") \(isDone)"
        }
        var unmatched = try home.lines.map { sign($0.name, $0.amount, $0.checked) }
        for task in tasks {
            let entry = try Entry(task.todo.summary)
            let index = unmatched.firstIndex(
                of: sign(entry.title, entry.amount?.description, task.isCompleted))
            // One that is completed may have been cleared.
            #expect(index != nil || task.isCompleted)
            if let index { unmatched.remove(at: index) }
        }
        #expect(unmatched.isEmpty)
        let open = try tasks.filter { !$0.isCompleted }.map { try Entry($0.todo.summary).title }
        #expect(try open == home.lines.filter { !$0.checked }.map(\.name))
        #expect(try Set(tasks.map { try $0.todo.number }).count == tasks.count)
    }

    private func changeOnPhone(using random: inout SeededRandom) async throws {
        try await phone.catchUp()
        let lines = try home.lines
        guard let line = lines.randomElement(using: &random), Int.random(in: 0..<4, using: &random) > 0 else {
            try await phone.add([Self.texts.randomElement(using: &random)!])
            return
        }
        let ids = line.needs.map(\.id.rawValue)
        switch Int.random(in: 0..<9, using: &random) {
        case 0, 1: phone.tick(ids)
        case 2: phone.queue("uncheck", ["ids": ids])
        case 3: phone.queue("remove", ["needs": [phone.seen(ids[0])]])
        case 4: phone.queue("editItem", ["id": ids[0], "name": "Bread", "amount": "", "note": "fresh"])
        case 5: phone.queue("moveItem", ["store": "s1", "id": ids[0], "before": lines[0].id.rawValue])
        case 6: phone.queue("moveToStore", ["ids": [ids[0]], "store": "s2"])
        case 7: phone.queue("finishTrip", ["store": "s1", "ids": ids])
        default:
            home.clock.advance(minutes: 13 * 60)
            try await home.households.keepHouse()
        }
        try await phone.catchUp()
    }

    private func changeInApp(from versions: [TaskResource], using random: inout SeededRandom) async throws {
        let (app, text) = (apps.randomElement(using: &random)!, Self.texts.randomElement(using: &random)!)
        let manner = TestTaskApp.Manner.allCases.randomElement(using: &random)!
        guard let task = versions.randomElement(using: &random), Int.random(in: 0..<4, using: &random) > 0
        else {
            try await app.create(text)
            return
        }
        let number = Int.random(in: SortNumbers.range, using: &random)
        let edits: [[String: String?]] = [
            ["STATUS": task.isCompleted ? "NEEDS-ACTION" : "COMPLETED"], ["STATUS": "COMPLETED"],
            ["DESCRIPTION": text],
            ["SUMMARY": ["Eggs", "Tea"].randomElement(using: &random)!], ["PRIORITY": "1"],
            [Todo.sortOrder: "\(number)"],
        ]
        if let edit = (edits + [nil]).randomElement(using: &random)! {
            try await app.edit(task, edit, manner)
        } else {
            let code = try await refusal { try await app.delete(task, manner) }
            #expect([nil, "unknown_task", "precondition_failed"].contains(code))
        }
    }
}
