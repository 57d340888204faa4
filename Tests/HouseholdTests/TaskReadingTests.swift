import Foundation
import LarderCore
import SQLite
import TestSupport
import Testing

@testable import Household

struct TaskReadingTests {
    let home: TestHome
    let phone: TestPhone
    let app: TestTaskApp

    init() async throws {
        home = try await TestHome()
        (phone, app) = try await (home.phone(), home.taskApp())
    }

    private func count(_ rows: SQL) throws -> Int? {
        try home.households.database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM \(rows)") }
    }

    @Test func nothingIsKeptUntilAnAppAsksAndListsFollowTheStores() async throws {
        try await phone.shop(["milk", "rice"])
        #expect(try count("task_mirror") == 0)
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l1"])
        try await phone.make("addStore", ["id": "s3", "name": "Chemist", "list": "l3"])
        try await home.households.styleTaskList(app.list, color: "#FF0000FF", order: 2, as: app.device)
        let lists = try await home.households.taskLists(as: app.device)
        #expect(lists.map(\.name) == ["Shop / Market", "Chemist"])
        #expect(lists.map(\.color) == ["#FF0000FF", nil] && lists.map(\.order) == [2, nil])
        try await phone.make("removeStore", ["id": "s3"])
        #expect(try await refusal { _ = try await app.on("l3").tasks() } == "unknown_list")
    }

    @Test func aLineIsOneTask() async throws {
        let needs = try await phone.add(["2 lb apples, diced", "1 lb apples", "soap"])
        let name = "Salt, flaky; \\ 🧂 " + String(repeating: "é🧂", count: 40)
        try await phone.make("editItem", ["id": needs[2], "name": name])
        let apples = try await app.task("3 lb Apples")
        #expect(try apples.todo.description == "diced" && apples.lines.contains("STATUS:NEEDS-ACTION"))
        let salt = try await app.task(name)
        #expect(salt.text.components(separatedBy: "\r\n").allSatisfy { $0.utf8.count <= 75 })
        let found = try await home.households.tasks(
            .named([salt.name]), in: app.list, withText: false, as: app.device)
        #expect(found.map(\.etag) == [salt.etag] && found.map(\.text) == [""])
    }

    @Test func theTokenMovesOnlyWithTasks() async throws {
        let needs = try await phone.add(["milk", "rice"])
        let (before, rice) = try await (app.token(), app.task("Rice"))
        try await phone.make("addMeal", ["id": "m", "date": "2027-02-10", "title": "Soup"])
        try await phone.make("editStore", ["id": "s1", "name": "Corner"])
        try await phone.shop(["tea"])
        #expect(try await app.token() == before)
        try await phone.make("remove", ["needs": [phone.seen(needs[1])]])
        let changes = try await app.changes(since: before)
        #expect(changes.removed == [rice.name] && changes.changed.isEmpty && changes.token != before)
    }

    @Test func historyIsBoundedAndOtherTokensAreRefused() async throws {
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        let foreign = try await app.on("l2").token()
        try await app.create("milk")
        let old = try await app.token()
        try await app.delete(app.only())
        try await home.execute(
            "UPDATE task_list SET counter = counter + \(MirroredList.history) WHERE list = 'l1'")
        let recent = try await app.token()
        try await phone.add(["rice"])
        for token in [foreign, old, "", "-", "x", "99999999999999999999-a"] {
            #expect(try await refusal { _ = try await app.changes(since: token) } == "stale_token")
        }
        #expect(try await app.changes(since: recent).changed.count == 1)
        #expect(try [count("past_task"), count("client_task"), count("sent_task")] == [0, 0, 0])
    }

    @Test func aTokenFromAfterTheBackupIsRefusedOnceRestored() async throws {
        let milk = try await app.create("milk", ["X-KEPT;A=b:c"])
        let (before, scratch) = try await (app.token(), ScratchFolder())
        try DataFolder(path: home.folder.path).backUp(to: scratch.path + "/backup")
        try await app.create("rice")
        let after = try await app.token()
        let folder = DataFolder(path: scratch.path + "/data")
        _ = try folder.restore(from: scratch.path + "/backup")
        let restored = try Households(in: folder)
        defer { restored.close() }
        let tea = Data(TestTaskApp.text(uid: "t", ["SUMMARY:tea"]).utf8)
        _ = try await restored.putTask(tea, named: "t", in: app.list, if: .absent, as: app.device)
        func changes(_ token: String) async throws -> [String] {
            try await restored.taskChanges(in: app.list, since: token, withText: false, as: app.device)
                .changed.map(\.name)
        }
        #expect(try await refusal { _ = try await changes(after) } == "stale_token")
        #expect(try await changes(before) == ["t"])
        let kept = try await restored.tasks(.named([milk.name]), in: app.list, withText: true, as: app.device)
        #expect(kept.first?.lines.contains("X-KEPT;A=b:c") == true)
    }

    @Test func aRouteUpdateChangesOnlyTheTasksThatMoved() async throws {
        let items = ["apples", "bread", "chicken", "milk", "rice", "peas", "beer", "soap"]
        for _ in 1...3 { try await phone.shop(items) }
        let needs = try await phone.add(items)
        let before = try await app.token()
        #expect(try await app.summaries() == home.names)
        try await phone.shop(items)
        #expect(try await app.token() == before)
        try await phone.make(
            "moveItem", ["store": "s1", "id": needs[7], "after": needs[0], "before": needs[1]])
        #expect(try await app.summaries() == home.names && home.names[1] == "Soap")
        #expect(try await app.changes(since: before).changed.map(\.uid) == [needs[7]])
    }

    @Test func aMemberWithTheirOwnRouteGetsItsOrder() async throws {
        let own = TestTaskApp(home: home, device: phone.device)
        try await phone.make("editMember", ["id": phone.device.member.rawValue, "ownRoute": true])
        for _ in 1...5 { try await phone.shop(["soap", "milk", "apples"]) }
        try await phone.add(["apples", "milk", "soap"])
        #expect(try await own.summaries() == ["Soap", "Milk", "Apples"])
        #expect(try await app.summaries() == home.names && home.names.first == "Apples")
    }

    @Test func whatWasSentComesAlongOnLeavingJoiningAndExporting() async throws {
        let mover = TestTaskApp(home: home, device: phone.device)
        let sent = try await mover.create(
            "oat milk", ["X-KEPT:1", "BEGIN:VALARM", "TRIGGER:-PT5M", "END:VALARM"])
        func isKept(for phone: TestPhone) async throws -> Bool {
            try await phone.catchUp()
            var found: [TaskResource] = []
            for list in try await home.households.taskLists(as: phone.device) {
                found += try await home.households.tasks(
                    .named([sent.name]), in: list.id, withText: true, as: phone.device)
            }
            return found.map(\.uid) == [sent.uid]
                && Set(found[0].lines).isSuperset(of: ["X-KEPT:1", "TRIGGER:-PT5M"])
        }
        let (importer, host) = try await (home.phone(in: .new), home.phone(in: .new))
        try await ExportFolder(of: home).send(to: importer)
        #expect(try await isKept(for: importer))
        try await phone.leave()
        #expect(try await isKept(for: phone))
        #expect(try await !isKept(for: host))
        try await phone.join(host)
        #expect(try await isKept(for: host))
        #expect(try count("task_mirror") == 3)
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    static func sortNumbersRiseAndFewChange(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        var numbers = SortNumbers.assign(keeping: Array(repeating: nil, count: 30))
        var old: [Int?] = numbers
        for _ in 1...3 {
            old.insert(
                old.remove(at: .random(in: 0..<30, using: &random)), at: .random(in: 0..<30, using: &random))
        }
        #expect(zip(old, SortNumbers.assign(keeping: old)).count { $0 != $1 } <= 3)
        // Always into the same gap, until that is used up.
        let place = Int.random(in: 0...30, using: &random)
        for _ in 1...60 {
            old = numbers
            old.insert(nil, at: place)
            numbers = SortNumbers.assign(keeping: old)
            #expect(numbers.count == old.count && zip(numbers, numbers.dropFirst()).allSatisfy { $0 < $1 })
        }
        #expect(numbers.allSatisfy(SortNumbers.range.contains))
    }
}
