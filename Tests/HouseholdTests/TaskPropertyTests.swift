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
        func shows(_ task: TaskResource, _ line: Line) throws -> Bool {
            let summary = try task.todo.summary
            let entry = Entry(summary)
            // A sum such as "3 + 2 l" does not read back as it was written.
            return task.isCompleted == line.checked
                && ((entry.title, entry.amount?.description) == (line.name, line.amount)
                    || summary == [line.amount, line.name].compactMap(\.self).joined(separator: " "))
        }
        let lines = try home.lines
        let (open, needed) = (tasks.filter { !$0.isCompleted }, lines.filter { !$0.checked })
        #expect(try open.elementsEqual(needed, by: shows))
        // There may be more completed tasks, since one may have been cleared.
        for line in lines where line.checked { #expect(try tasks.contains { try shows($0, line) }) }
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
        let item = try #require(
            phone.rows("item").compactMap { $0["id"] as? String }.sorted().randomElement(using: &random))
        switch Int.random(in: 0..<15, using: &random) {
        case 0, 1: phone.tick(ids)
        case 2: phone.queue("uncheck", ["ids": ids])
        case 3: phone.queue("remove", ["needs": [phone.seen(ids[0])]])
        case 4: phone.queue("editItem", ["id": ids[0], "name": "Bread", "amount": "", "note": "fresh"])
        case 5: phone.queue("moveItem", ["store": "s1", "id": ids[0], "before": lines[0].id.rawValue])
        case 6: phone.queue("moveToStore", ["ids": [ids[0]], "store": "s2"])
        case 7: phone.queue("finishTrip", ["store": "s1", "ids": ids])
        case 8: phone.queue("mergeItems", ["item": item, "into": lines[0].needs[0].item.rawValue])
        case 9: phone.queue("splitItem", ["item": item])
        case 10: phone.queue("setCategory", ["id": ids[0], "category": "frozen"])
        case 11: phone.queue("resetRoute", ["store": "s1"])
        case 12: phone.queue("editStore", ["id": "s2", "list": Bool.random(using: &random) ? "l1" : "l2"])
        case 13: phone.queue(Bool.random(using: &random) ? "removeStore" : "restoreStore", ["id": "s2"])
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
