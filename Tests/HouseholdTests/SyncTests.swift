import Foundation
import SQLite
import TestSupport
import Testing

@testable import Household

struct SyncTests {
    let home: TestHome
    let phone: TestPhone

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
    }

    @Test func aChangeSentAgainAfterALostResponseAppliesOnce() async throws {
        phone.queue("addItem", ["id": "n1", "store": "s1", "text": "2 lemons"])
        for _ in 1...3 { #expect(try await phone.deliver().outcomes == ["applied"]) }
        #expect(try home.lines.map(\.amount) == ["2"])
    }

    @Test func aRejectedChangeBlocksNoOtherAndLeavesNothing() async throws {
        phone.queue("teleport", [:])
        phone.queue("addItem", ["id": "n1"])
        phone.queue("addItem", ["id": "n2", "store": "nope", "text": "tea"])
        phone.queue(
            "addItem",
            ["id": "n3", "store": "s1", "text": "tea", "note": String(repeating: "x", count: 1001)])
        phone.queue("editItem", ["id": "nope", "name": "tea"])
        phone.queue("addItem", ["id": "n4", "store": "s1", "text": "milk", "fromALaterRelease": true])
        phone.queue("addItem", ["id": "n4", "store": "s1", "text": "bread"])
        let expected = [
            "unknown_change", "invalid_field", "unknown_store", "text_too_long", "unknown_line", "applied",
            "id_taken",
        ]
        #expect(try await phone.deliver().outcomes == expected)
        #expect(try await phone.sync().outcomes == expected)
        #expect(phone.rows("item").map { $0["name"] as? String } == ["Milk"])
    }

    @Test(arguments: ["3:000000000000", "999:abc", "", "nonsense", "99999999999999999999:a"])
    func aCursorThatTheLogLacksGetsAResetAndAppliesNothing(cursor: String) async throws {
        try await phone.add(["milk"])
        phone.cursor = cursor
        phone.queue("addItem", ["id": "n1", "store": "s1", "text": "tea"])
        let answer = try await phone.sync()
        #expect(answer.reset && answer.results.isEmpty)
        #expect(phone.rows("need").map { $0["name"] as? String } == ["Milk"])
        #expect(try await phone.sync().outcomes == ["applied"])
    }

    @Test func anotherMembersOutboxIsNotApplied() async throws {
        phone.queue("addItem", ["id": "n1", "store": "s1", "text": "tea"])
        #expect(try await phone.deliver(adding: ["member": home.device.member.rawValue]).reset)
        #expect(try home.names.isEmpty)
        #expect(
            try await phone.deliver(adding: ["member": phone.device.member.rawValue]).outcomes == ["applied"])
    }

    @Test func theLogSaysWhichChangesOfAJournalItLacks() async throws {
        phone.queue("addItem", ["id": "n1", "store": "s1", "text": "tea"])
        let answer = try await phone.deliver(adding: ["journal": ["lost2", phone.outbox[0]["id"], "lost1"]])
        #expect(answer.fields["missing"] as? [String] == ["lost2", "lost1"])
    }

    @Test func aChangeThatWasRejectedCountsAsLacking() async throws {
        phone.queue("removeStore", ["id": "s1"])
        let id = phone.outbox[0]["id"] as! String
        #expect(try await phone.deliver(adding: ["journal": [id]]).fields["missing"] as? [String] == [id])
    }

    @Test func aSnapshotSendsEverythingAgainAndStillSaysWhatToDrop() async throws {
        let needs = try await phone.add(["milk", "tea"])
        phone.queue("remove", ["needs": [phone.seen(needs[0])]])
        let answer = try await phone.deliver(adding: ["snapshot": true])
        let states = answer.rows.filter { $0["type"] as? String == "need" }.map { $0["state"] as? String }
        #expect(!answer.reset && states == ["needed", "removed"])
    }

    @Test func aPhoneThatIsUpToDateIsSentNothing() async throws {
        try await phone.shop(["milk", "tea"])
        #expect(try await phone.sync().rows.isEmpty)
    }

    @Test func aStaleTickYieldsAndSaysWhy() async throws {
        let milk = try await phone.add(["milk"])
        let other = try await home.phone()
        other.queue("editItem", ["id": milk[0], "note": "oat"])
        try await other.sync()
        phone.tick(milk)
        #expect(try await phone.sync().outcomes == ["changed_meanwhile"])
        #expect(try home.lines.map(\.checked) == [false])
    }

    @Test func theLogKeepsWhatAnEditReplaced() async throws {
        let milk = try await phone.add(["2 l milk"])[0]
        phone.queue("editItem", ["id": milk, "amount": "", "name": "Milk"])
        try await phone.sync()
        let replaced = try home.households.database.read {
            try $0.fetchAll(String.self, "SELECT replaced FROM change_log WHERE kind = 'editItem'")
        }
        #expect(replaced == [#"{"\#(milk)":{"amount":"2 l"}}"#])
    }

    @Test func aLateEditBringsANeedBackWhereItCanBeSeen() async throws {
        let milk = try await phone.add(["milk"])[0]
        phone.queue("remove", ["needs": [phone.seen(milk)]])
        phone.queue("editStore", ["id": "s1", "list": "l2"])
        phone.queue("editItem", ["id": milk, "note": "oat"])
        try await phone.sync()
        #expect(try home.lines.map(\.note) == ["oat"])
    }

    @Test func totalsFollowTheirLines() async throws {
        let lemons = try await phone.add(["1 lemon", "2 Lemons", "4 lemons"])
        func sums() -> [String] {
            phone.rows("total").flatMap { $0["sums"] as! [Fields] }.map {
                "\($0["amount"]!) \(($0["needs"] as! [String]).count)"
            }
        }
        #expect(sums() == ["7 3"])
        phone.queue("editItem", ["id": lemons[2], "name": "Limes"])
        try await phone.sync()
        #expect(sums() == ["3 2"])
        for id in lemons { phone.queue("editItem", ["id": id, "amount": ""]) }
        try await phone.sync()
        #expect(sums() == ["<null> 2"])
    }

    @Test func aFirstSyncBringsTheListInOrderBeforeTheHistoryAndStaysLive() async throws {
        let old = try await phone.add((0..<400).map { "thing\($0)" })
        phone.queue("remove", ["needs": old.map(phone.seen)])
        for store in 2...5 {
            phone.queue("addStore", ["id": "s\(store)", "name": "More", "list": "l\(store)"])
        }
        let milk = try await phone.add(["milk"])[0]

        let new = TestPhone(home: home, device: try await home.newDevice())
        #expect(try await new.sync().more)
        #expect(new.rows("need").map { $0["id"] as? String } == [milk])
        #expect(new.rows["place/s1/\(new.rows("need")[0]["item"]!)"] != nil)
        let tea = try await phone.add(["tea"])[0]
        #expect(try await new.sync().more)
        #expect(new.rows["need/\(tea)"] != nil)
        try await new.catchUp()
        #expect(new.rows("place").count == 402 * 5)
    }

    @Test func aListHoldsFiveThousandNeedsAndNoMore() async throws {
        try await phone.add(["milk"])
        try await home.execute(
            """
            WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 4998)
            INSERT INTO need SELECT household, id || n, version, created, list, item, text, name, amount, note,
                author, state, stamp, recipe, recipe_title, meal FROM need, copy
            """)
        for id in ["n1", "n2"] { phone.queue("addItem", ["id": id, "store": "s1", "text": "tea"]) }
        #expect(try await phone.sync().outcomes == ["applied", "list_full"])
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func phonesThatLoseAnswersEndUpAsAFreshOne(seed: UInt64) async throws {
        var random = SeededRandom(seed: seed)
        let phones = try await [phone, home.phone(), home.phone()]
        let words = ["milk", "2 Milks", "tea", "1/2 kg rice", "rice", "ploom"]
        var queued = 0
        for step in 0..<150 {
            let phone = phones.randomElement(using: &random)!
            let ids = (0...step).shuffled(using: &random).map { "n\($0)" }.filter {
                phone.rows["need/\($0)"] != nil
            }
            let (id, word) = (ids.first ?? "none", words.randomElement(using: &random)!)
            let store = Bool.random(using: &random) ? "s1" : "s2"
            let choices: [(String, Fields)] = [
                ("addItem", ["id": "n\(step)", "store": store, "text": word]),
                ("addItem", ["id": "n\(step)", "store": "s1", "text": word]),
                ("editItem", ["id": id, "name": word]),
                ("check", ["store": store, "needs": ids.prefix(3).map(phone.seen), "at": step * 20_000]),
                ("uncheck", ["ids": [id]]),
                ("remove", ["needs": [phone.seen(id)]]),
                ("restore", ["ids": [id]]),
                ("finishTrip", ["store": store, "ids": ids]),
                ("moveItem", ["store": store, "id": id, "after": ids.last ?? "none"]),
                ("addStore", ["id": "s2", "name": word, "list": "l2"]),
                ("editStore", ["id": store, "list": Bool.random(using: &random) ? "l1" : "l2"]),
                ("removeStore", ["id": store]),
            ]
            let (kind, args) = choices.randomElement(using: &random)!
            phone.queue(kind, args)
            queued += 1
            switch Int.random(in: 0..<4, using: &random) {
            case 0: _ = try await phone.deliver()
            case 1: break
            default: #expect(try await !phone.sync().outcomes.contains("internal_error"))
            }
        }
        for phone in phones { try await phone.catchUp() }
        let fresh = try await home.phone()
        func shown(on phone: TestPhone) throws -> Data {
            let open = phone.rows("need").filter { ["needed", "checked"].contains($0["state"] as? String) }
            let rows = open + ["store", "item", "place"].flatMap(phone.rows)
            return try JSONSerialization.data(withJSONObject: rows, options: .sortedKeys)
        }
        for phone in phones {
            try await phone.catchUp()
            #expect(try shown(on: phone) == shown(on: fresh))
        }
        let logged = try home.households.database.read {
            try $0.fetchOne(Int.self, "SELECT count(*) FROM change_log WHERE length(id) = 36")
        }
        #expect(logged == queued)
    }
}
