import Foundation
import ICalendar
import LarderCore
import Testing

@testable import Household

struct TaskWritingTests {
    private static let done: [String: String?] = ["STATUS": "COMPLETED"]

    let home: TestHome
    let phone: TestPhone
    let app: TestTaskApp

    init() async throws {
        home = try await TestHome()
        (phone, app) = try await (home.phone(), home.taskApp())
    }

    @Test func aNewTaskIsReadAndKeepsItsWords() async throws {
        let sent = try await app.create("2 lb apples, diced", ["DESCRIPTION:For pie\\nor cake"])
        #expect(try home.shown == ["2 lb Apples (diced; For pie or cake)"])
        var task = try await app.only()
        #expect((task.name, task.uid) == (sent.name, sent.uid))
        #expect(try (task.todo.summary, task.todo.description) == ("2 lb apples, diced", "For pie\nor cake"))
        let token = try await app.token()
        #expect(try await app.put(task.text, named: task.name).etag == task.etag)
        #expect(try await app.put(sent.text, named: task.name).etag == nil)
        #expect(try await app.token() == token)
        try await phone.make("editItem", ["id": home.lines[0].id.rawValue, "amount": "3 lb"])
        task = try await app.only()
        #expect(try (task.todo.summary, task.todo.description) == ("3 lb Apples", "diced; For pie\nor cake"))
        try await app.edit(task, ["SUMMARY": "4 pears", "DESCRIPTION": nil])
        #expect(try home.shown == ["4 Pears"])
    }

    @Test(arguments: ["Salt, flaky; sea\nsalt 🧂", " a\\b:c\"d ", String(repeating: "👨‍👩‍👧é", count: 60)])
    func anyNameComesBackTheSame(name: String) async throws {
        let long = String(repeating: "word ", count: 400)
        try await app.create(name, ["DESCRIPTION:" + long])
        try await app.edit(app.only(), Self.done)
        let todo = try await app.only().todo
        #expect(todo.summary == name && todo.description == long && todo.isDone)
    }

    @Test func whatIsUnknownComesBack() async throws {
        let zone = [
            "BEGIN:VTIMEZONE", "TZID:Europe/Oslo", "BEGIN:STANDARD", "DTSTART:19701025T030000",
            "END:STANDARD", "END:VTIMEZONE",
        ]
        let lines = [
            "SUMMARY;LANGUAGE=en:milk", "DTSTART;TZID=Europe/Oslo:20270201T090000",
            "DUE;TZID=Europe/Oslo:20270201T090000",
            "CATEGORIES:a,b\\,c", "X-ODD;X-P=\"a:b\",c:d\\;e", "PERCENT-COMPLETE:40", "SEQUENCE:3",
            "DESCRIPTION;ALTREP=\"data:text/html,cold\":cold", "BEGIN:VALARM", "TRIGGER:-PT15M",
            "X-APPLE-PROXIMITY:ARRIVE", "END:VALARM",
        ]
        let text = TestTaskApp.text(uid: "u", lines).replacing(
            "BEGIN:VTODO", with: (zone + ["BEGIN:VTODO"]).joined(separator: "\r\n"))
        try await app.put(text, named: "a b@c.ics")
        #expect(try await Set(app.only().lines).isSuperset(of: zone + lines))
        try await phone.make("editItem", ["id": home.lines[0].id.rawValue, "note": "warm"])
        #expect(try await Set(zone + lines).subtracting(app.only().lines) == [lines[7]])
        #expect(try await app.only().lines.contains("DESCRIPTION:warm"))
    }

    @Test func addingWhatIsListedJoinsItsLine() async throws {
        let other = try await home.taskApp()
        try await other.create("1 lb apples", ["PRIORITY:1"])
        let (older, token) = try await (other.only(), other.token())
        let newer = try await app.create("2 lb apples")
        let joined = try await app.task("3 lb Apples")
        #expect(joined.name == newer.name && joined.lines.contains("PRIORITY:1"))
        #expect(try await other.changes(since: token).removed == [older.name])
        try await other.edit(older, ["SUMMARY": "4 lb apples"])
        #expect(try home.shown == ["6 lb Apples"])
        try await app.edit(app.only(), ["SUMMARY": "5 lb Apples", "PRIORITY": nil])
        #expect(try home.shown == ["5 lb Apples"])
        #expect(try await !app.only().lines.contains("PRIORITY:1"))
    }

    @Test func deletingADuplicateLeavesTheOther() async throws {
        try await phone.add(["1 l milk"])
        _ = try await app.tasks()
        try await app.delete(app.create("2 l milk"), .unconditional)
        #expect(try home.shown == ["1 l Milk"])
    }

    @Test func renamingASumKeepsIt() async throws {
        try await phone.add(["200 g tomatoes", "2 tomatoes"])
        let (task, amount) = try await (app.only(), #require(home.lines[0].amount))
        try await app.edit(task, ["SUMMARY": amount + " plums"])
        #expect(try home.shown == [amount + " Plums"])
    }

    @Test(arguments: [
        ["STATUS": "COMPLETED"], ["STATUS": "CANCELLED"], ["COMPLETED": "20270115T080000Z"],
        ["PERCENT-COMPLETE": "100"], ["STATUS": "completed "],
    ])
    func anySignCompletesAndStatusAloneReopens(sign: [String: String]) async throws {
        try await app.create("2 l milk")
        try await app.edit(app.only(), sign)
        #expect(try await phone.stock() == ["Milk": "2 l"] && home.shown == ["✓ 2 l Milk"])
        let task = try await app.only()
        #expect(
            Set(task.lines).isSuperset(of: [
                "STATUS:COMPLETED", "COMPLETED:20270115T080000Z", "PERCENT-COMPLETE:100",
            ]))
        try await app.edit(task, ["STATUS": "NEEDS-ACTION"])
        #expect(try await phone.stock().isEmpty && home.shown == ["2 l Milk"])
    }

    @Test func tripsAreLearnedByTheirTimesAndClearThemselves() async throws {
        let walk = ["soap", "milk", "rice", "apples"]
        for _ in 1...4 {
            for item in walk { try await app.create(item) }
            for (step, item) in walk.enumerated().reversed() {
                let time = Property("COMPLETED", time: home.clock.now - 3600 + Double(step * 60))
                try await app.edit(app.task(item), ["STATUS": "COMPLETED", "COMPLETED": time.value])
            }
            home.clock.advance(minutes: 46)
            try await home.households.keepHouse()
            #expect(try await app.tasks().map(\.isCompleted) == [true, true, true, true])
            home.clock.advance(minutes: 24 * 60)
            try await home.households.keepHouse()
            #expect(try await app.tasks().isEmpty && home.lines.isEmpty)
        }
        for item in walk.sorted() { try await app.create(item) }
        #expect(try await app.summaries() == walk && home.store.trips == 4)
    }

    @Test func aCompletedTaskOutlastsDoneAndItsDeletionKeepsTheStock() async throws {
        let needs = try await phone.add(["2 l milk", "1 kg rice"])
        for task in try await app.tasks() { try await app.edit(task, Self.done) }
        try await phone.finish([needs[0]])
        #expect(try await app.tasks().map(\.isCompleted) == [true, true])
        for task in try await app.tasks() { try await app.delete(task) }
        #expect(try await app.tasks().isEmpty && home.lines.isEmpty)
        #expect(try await phone.stock() == ["Milk": "2 l", "Rice": "1 kg"])
    }

    @Test(arguments: TestTaskApp.Manner.allCases)
    func aStaleWriteUndoesNothing(manner: TestTaskApp.Manner) async throws {
        let need = try await phone.add(["2 lb apples"])[0]
        let other = try await home.taskApp()
        let stale = try await app.only()
        try await other.edit(other.only(), ["PRIORITY": "1"])
        try await phone.make("editItem", ["id": need, "name": "Pears", "note": "ripe"])
        phone.tick([need])
        try await phone.sync()
        let sent = try await app.edit(stale, ["SUMMARY": "3 lb Apples", "LOCATION": "Market"], manner)
        #expect(try home.shown == ["✓ 3 lb Pears (ripe)"])
        try await phone.make("editItem", ["id": need, "amount": "5 lb"])
        try await app.edit(sent, ["DESCRIPTION": "green"], manner)
        #expect(try home.shown == ["✓ 5 lb Pears (green)"])
        #expect(try await Set(app.only().lines).isSuperset(of: ["PRIORITY:1", "LOCATION:Market"]))
        try await app.edit(app.only(), ["STATUS": "NEEDS-ACTION"], manner)
        #expect(try home.shown == ["5 lb Pears (green)"])
    }

    @Test func aClientThatNeverReadsBackCanChangeItsMind() async throws {
        var task = try await app.create("milk")
        for status in ["COMPLETED", "NEEDS-ACTION"] {
            task = try await app.edit(task, ["STATUS": status], .unconditional)
            #expect(try home.lines.map(\.checked) == [status == "COMPLETED"])
        }
        task = try await app.only()
        for (sequence, status) in [("1", "COMPLETED"), ("2", "NEEDS-ACTION")] {
            task = try await app.edit(task, ["STATUS": status, "SEQUENCE": sequence])
            #expect(try home.lines.map(\.checked) == [status == "COMPLETED"])
        }
    }

    @Test(arguments: [nil, "oat milk"])
    func aMistakenTickIsTakenBackWithoutReadingOrANewSequence(newName: String?) async throws {
        try await phone.add(["milk"])
        var task = try await app.only()
        let edits = [["SUMMARY": newName ?? "Milk"], Self.done, ["STATUS": "NEEDS-ACTION"]]
        for (second, edit) in edits.enumerated() {
            let time = Property("DTSTAMP", time: home.clock.now + Double(second + 1))
            task = try await app.edit(task, edit.merging(["DTSTAMP": time.value, "X-APP": "1"]) { $1 })
        }
        #expect(try await phone.stock().isEmpty && home.shown == [newName == nil ? "Milk" : "Oat milk"])
    }

    @Test func aSyncDeletesOnlyWhatItsUserCanHaveSeen() async throws {
        func sync() async throws -> TaskResource {
            let tasks = try await home.households.tasks(
                in: app.list, withText: true, for: .syncing, as: app.device)
            return try #require(tasks.first)
        }
        let need = try await phone.add(["milk"])[0]
        _ = try await sync()
        home.clock.advance(minutes: 60)
        try await phone.make("editItem", ["id": need, "amount": "2 l"])
        let (fetched, token) = try await (sync(), app.token())
        try await app.delete(fetched, .unconditional)
        #expect(try await app.changes(since: token).changed.map(\.name) == [fetched.name])
        #expect(try await sync().etag != fetched.etag && home.shown == ["2 l Milk"])
        home.clock.advance(minutes: 1)
        try await app.delete(sync(), .unconditional)
        #expect(try home.lines.isEmpty)
    }

    @Test func aRetryUndoesNothing() async throws {
        let sent = try await app.create("milk")
        try await phone.catchUp()
        try phone.tick(home.lines.map(\.id.rawValue))
        try await phone.sync()
        #expect(try await app.only().isCompleted)
        try await app.put(sent.text, named: sent.name)
        #expect(try home.shown == ["✓ Milk"])
    }

    @Test func twoAppsWithOneTokenUndoNothing() async throws {
        try await app.create("milk")
        let task = try await app.only()
        try await app.edit(task, ["SUMMARY": "oat milk"])
        try await app.edit(task, Self.done)
        #expect(try home.shown == ["✓ Oat milk"])
    }

    @Test func aStaleTickOrDeletionSparesWhatCameSince() async throws {
        let needs = try await phone.add(["milk", "rice"])
        let (milk, rice) = try await (app.task("Milk"), app.task("Rice"))
        try await phone.add(["milk"])
        try await phone.make("editItem", ["id": needs[1], "amount": "2 kg"])
        try await app.edit(milk, Self.done)
        #expect(try await refusal { try await app.delete(rice) } == "precondition_failed")
        try await app.delete(rice, .unconditional)
        #expect(try Set(home.shown) == ["✓ Milk", "Milk", "2 kg Rice"])
    }

    @Test func aRemovedTaskComesBackOnlyForAnEdit() async throws {
        let need = try await phone.add(["milk"])[0]
        let task = try await app.only()
        try await phone.make("remove", ["needs": [phone.seen(need)]])
        try await app.edit(task, [:], .unconditional)
        #expect(try home.lines.isEmpty)
        #expect(try await refusal { try await app.delete(task) } == "unknown_task")
        try await app.edit(task, ["SUMMARY": "2 l Milk"])
        #expect(try home.shown == ["2 l Milk"])
    }

    @Test(arguments: [TaskPrecondition.absent, .none], [false, true])
    func aMovedTaskIsNotDoubled(precondition: TaskPrecondition, deletesFirst: Bool) async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        try await phone.add(["1 l milk", "2 l milk"])
        let (task, there) = (try await app.only(), app.on("l2"))
        if deletesFirst { try await app.delete(task) }
        #expect(try await there.put(task.text, named: "moved.ics", if: precondition).isNew)
        if !deletesFirst { try await app.delete(task) }
        try await app.edit(task, ["DESCRIPTION": "cold"], .unconditional)
        #expect(try await app.tasks().isEmpty)
        let moved = try await there.only()
        #expect(
            try (moved.name, moved.todo.summary, moved.todo.description) == ("moved.ics", "3 l Milk", "cold"))
    }

    @Test func aTaskThatIsMovedAndMovedBackWithoutReadingIsNotLost() async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        let need = try await phone.add(["milk"])[0]
        let (task, there) = (try await app.only(), app.on("l2"))
        for (from, to) in [(app, there), (there, app)] {
            try await to.put(task.text, named: task.name)
            try await from.delete(task, .unconditional)
        }
        #expect(try await there.tasks().isEmpty && home.shown == ["Milk"])
        try await phone.make("moveToStore", ["ids": [need], "store": "s2"])
        try await there.delete(there.only(), .unconditional)
        #expect(try await there.tasks().isEmpty && home.lines.isEmpty)
    }

    @Test(arguments: [TestTaskApp.Manner.ifMatch, .unconditional])
    func aStaleWriteIsMergedAfterItsStoreWasDeletedAndRestored(manner: TestTaskApp.Manner) async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        let (need, there) = (try await phone.add(["1 l milk"], to: "s2")[0], app.on("l2"))
        let (stale, token) = try await (there.only(), there.token())
        try await phone.make("editItem", ["id": need, "amount": "2 l"])
        try await phone.make("removeStore", ["id": "s2"])
        #expect(try await refusal { _ = try await there.token() } == "unknown_list")
        try await phone.make("restoreStore", ["id": "s2"])
        #expect(try await there.changes(since: token).changed.map(\.name) == [stale.name])
        try await there.edit(stale, Self.done, manner)
        #expect(try await there.task("2 l Milk").isCompleted)
    }

    @Test func theLargestTaskCanBeSentBackAsItIsServed() async throws {
        try await app.create("figs", ["DESCRIPTION:" + String(repeating: "a", count: Limit.taskBytes - 200)])
        try await app.edit(app.only(), Self.done)
        #expect(try await app.only().isCompleted)
    }

    @Test func aNewSortNumberIsADrag() async throws {
        try await phone.add(["apples", "milk", "rice", "soap"])
        let (tasks, names) = try await (app.tasks(), home.names)
        try await app.edit(tasks[2], [Todo.sortOrder: "1"])
        #expect(try home.names == names)
        let (token, number) = try await (app.token(), #require(tasks[0].todo.number) + 1)
        try await app.edit(tasks[3], [Todo.sortOrder: "\(number)"])
        #expect(try await app.summaries() == home.names && home.names == [0, 3, 1, 2].map { names[$0] })
        #expect(try await app.changes(since: token).changed.map(\.name) == [tasks[3].name])
    }

    @Test func aRestoredTaskWhoseNameIsTakenGetsAnother() async throws {
        try await app.put(TestTaskApp.text(uid: "1", ["SUMMARY:milk"]), named: "a.ics")
        let need = try home.lines[0].id.rawValue
        try await app.delete(app.only())
        try await app.put(TestTaskApp.text(uid: "2", ["SUMMARY:rice"]), named: "a.ics")
        try await phone.make("restore", ["ids": [need]])
        #expect(try await app.task("rice").name == "a.ics")
        #expect(try await app.task("milk").name != "a.ics")
    }

    @Test func whatCannotBeSavedSaysWhy() async throws {
        let milk = try await app.create("milk")
        let (token, good) = (try await app.token(), TestTaskApp.text(uid: "u", ["SUMMARY:tea"]))
        let cases: [(text: String, name: String, precondition: TaskPrecondition, code: String)] = [
            ("milk", "n", .none, "broken_icalendar"),
            (String(good.dropLast(14)), "n", .none, "broken_icalendar"),
            (good.replacing("VTODO", with: "VEVENT"), "n", .none, "not_a_task"),
            (good.replacing("UID:u", with: "X:u"), "n", .none, "invalid_task"),
            (good.replacing("tea", with: " "), "n", .none, "invalid_task"),
            (good.replacing("tea", with: String(repeating: "a", count: 1001)), "n", .none, "text_too_long"),
            (good.replacing("tea", with: String(repeating: "a", count: 70000)), "n", .none, "task_too_large"),
            (good, String(repeating: "n", count: 501), .none, "invalid_task"),
            (good, "n", .present, "precondition_failed"), (good, "n", .matches(["x"]), "precondition_failed"),
            (milk.text, milk.name, .absent, "precondition_failed"),
            (milk.text, milk.name, .matches(["x"]), "precondition_failed"),
            (milk.text, "n", .absent, "uid_conflict"), (good, milk.name, .none, "uid_conflict"),
        ]
        for (text, name, precondition, code) in cases {
            #expect(try await refusal { try await app.put(text, named: name, if: precondition) } == code)
        }
        #expect(try await app.token() == token && home.shown == ["Milk"])
    }
}
