import Foundation
import SQLite
import TestSupport
import Testing

@testable import Household

struct MergeTests {
    let home: TestHome
    let host: TestPhone
    let walk = ["Soap", "Rice", "Milk", "Apples"]

    init() async throws {
        home = try await TestHome()
        host = try await home.phone()
    }

    /// Someone with a household of their own, whose one store is `own`.
    func outsider(withStore name: String) async throws -> TestPhone {
        let phone = try await home.phone(in: .new)
        phone.queue("addStore", ["id": "own", "name": name, "list": "ownList"])
        phone.queue("removeStore", ["id": phone.rows("store")[0]["id"]!])
        try await phone.sync()
        return phone
    }

    func count(_ sql: SQL) throws -> Int? {
        try home.households.database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM \(sql)") }
    }

    @Test func thePlanLeavesAndComesBackWithoutDoublingItsNeeds() async throws {
        let ada = try await home.phone()
        try await host.make("saveRecipe", ["id": "r", "text": "# Soup", "at": 0])
        try await host.make("addMeal", ["id": "m", "date": "2027-02-10", "title": "Soup", "recipe": "r"])
        try await host.make("addForMeal", ["id": "n", "store": "s1", "meal": "m", "name": "Leeks"])
        try await ada.leave()
        #expect(ada.rows("meal").count == 1)
        let revision = try #require(host.rows["recipe/r"]?["revision"])
        try await host.make("saveRecipe", ["id": "r", "text": "# Broth", "base": revision, "at": 0])
        host.tick(["n"])
        try await host.finish(["n"])
        try await ada.make("addMeal", ["id": "m2", "date": "2027-02-11", "title": "Soup", "recipe": "r"])
        try await ada.make("addForMeal", ["id": "n2", "store": "s1", "meal": "m2", "name": "Barley"])
        try await ada.join(host)
        #expect(try await host.lists()["Shop"] == ["Barley"])
        #expect(host.rows("meal").map { $0["title"] as? String } == ["Broth", "Broth"])
    }

    @Test func barcodesComeAlongButConsentToLookUpsIsNotImposed() async throws {
        func looksUp(_ phone: TestPhone) async throws -> Bool {
            try await phone.catchUp()
            return try home.households.read(as: phone.device) { try $0.looksUpBarcodes() }
        }
        let ada = try await outsider(withStore: "Market")
        try await ada.make("setBarcodeLookup", ["on": true])
        try await ada.make("nameBarcode", ["code": "96385074", "name": "Porridge"])
        try await ada.make("nameBarcode", ["code": "04252614", "name": "Tissues"])
        try await host.make("nameBarcode", ["code": "96385074", "name": "Oats"])
        try await ada.join(host)
        #expect(try await looksUp(ada) == false)

        try await host.make("setBarcodeLookup", ["on": true])
        try await ada.leave()
        #expect(try await looksUp(ada))
        for phone in [host, ada] {
            #expect(phone.rows("barcode").map { $0["name"] as? String } == ["Oats", "Tissues"])
        }
    }

    @Test func joiningBringsListsRoutesAndHistoryAlong() async throws {
        let ada = try await outsider(withStore: "Market")
        try await ada.shop(walk, in: "own")
        try await ada.add(walk.sorted(), to: "own")
        try await host.add(["milk", "tea"])
        try await ada.join(host)

        #expect(try await ada.sync().reset)
        for phone in [ada, host] {
            #expect(try await phone.lists() == ["Shop": ["Milk", "Tea"], "Market": walk])
            #expect(phone.rows("need").count { $0["state"] as? String == "needed" } == 6)
            #expect(phone.rows("item").count == 5)
            #expect(phone.rows("place").count { ["s1", "own"].contains($0["store"] as? String) } == 10)
            #expect(phone.rows["store/own"]?["trips"] as? Int == 1)
        }
        #expect(try count("household") == 1)
    }

    @Test func anOutboxSurvivesTheMoveAndNothingInItHappensTwice() async throws {
        let ada = try await outsider(withStore: "Market")
        ada.queue("addItem", ["id": "n1", "store": "own", "text": "2 figs"])
        _ = try await ada.deliver()
        ada.queue("addItem", ["id": "n2", "store": "own", "text": "3 figs"])
        try await ada.join(host)
        #expect(try await ada.sync().reset)
        #expect(try await ada.sync().outcomes == ["applied", "applied"])
        #expect(ada.rows("need").map { $0["amount"] as? String } == ["2", "3"])
    }

    @Test(arguments: [0, 1])
    func storesOfTheSameNameShareAListAndALearnedRouteIsKept(trips: Int) async throws {
        let ada = try await outsider(withStore: "shop")
        if trips > 0 { try await ada.shop(walk, in: "own") }
        try await ada.add(["soap"], to: "own")
        try await host.add(["apples"])
        try await ada.join(host)
        let kept = trips > 0 ? ["shop (Sam)": ["Soap", "Apples"]] : [:]
        #expect(try await host.lists() == kept.merging(["Shop": ["Apples", "Soap"]]) { first, _ in first })
    }

    @Test func whoeverLeavesKeepsACopyAndSoDoThoseWhoStay() async throws {
        let ada = try await home.phone()
        try await host.shop(walk)
        try await host.add(walk.sorted())
        try await ada.leave()
        #expect(try await ada.lists() == ["Shop": walk])
        try await ada.add(["ploom"])
        #expect(try await host.lists() == ["Shop": walk])
        #expect(host.rows["member/\(ada.device.member.rawValue)"]?["state"] as? String == "former")
        #expect(ada.rows("member").count { $0["state"] as? String == "active" } == 1)
    }

    @Test func comingBackDoublesNothingAndTakesNothingAway() async throws {
        let ada = try await home.phone()
        try await host.shop(walk)
        let needs = try await host.add(["soap", "rice", "milk", "apples"])
        try await ada.leave()
        ada.queue("editItem", ["id": needs[0], "note": "hers"])
        ada.queue("editItem", ["id": needs[1], "note": "hers"])
        ada.queue("remove", ["needs": [ada.seen(needs[2])]])
        try await ada.shop(["soap bar", "ploom"])
        host.queue("editItem", ["id": needs[1], "note": "his"])
        host.queue("remove", ["needs": [host.seen(needs[3])]])
        try await host.sync()
        try await ada.join(host)
        #expect(
            try home.lines.map {
                "\($0.name) \($0.needs.map { $0.note ?? "-" }.sorted(by: >).joined(separator: "; "))"
            } == ["Soap hers", "Rice his; hers", "Milk -"])
        #expect(try home.store.trips == 2)
    }

    @Test func whatWasAddedInAStoreThatIsDeletedHereBringsItBack() async throws {
        let ada = try await home.phone()
        host.queue("addStore", ["id": "s2", "name": "Market", "list": "l2"])
        try await host.sync()
        try await ada.leave()
        try await ada.add(["figs"], to: "s2")
        host.queue("removeStore", ["id": "s2"])
        try await host.sync()
        try await ada.join(host)
        #expect(try await host.lists() == ["Shop": [], "Market": ["Figs"]])
    }

    @Test func aStoreThatGaveWayIsStillReachedByItsId() async throws {
        let ada = try await outsider(withStore: "Shop")
        try await ada.join(host)
        try await ada.sync()
        try await ada.add(["figs"], to: "own")
        #expect(try await host.lists() == ["Shop": ["Figs"]])
    }

    @Test func anOwnRouteComesAlongEvenToAnotherMember() async throws {
        let ada = try await outsider(withStore: "Shop")
        ada.queue("editMember", ["id": ada.device.member.rawValue, "ownRoute": true])
        try await ada.shop(walk, in: "own")
        try await ada.add(walk.sorted(), to: "own")
        let invite = try await home.households.write(as: host.device) { try $0.invite(for: .device) }
        _ = try await home.households.join(with: invite.code, named: nil, as: .known(ada.device))
        #expect(try await host.lists()["Shop (Sam)"] == walk)
    }

    @Test(arguments: 1...12 as ClosedRange<UInt64>)
    func noMoveHidesWhatTheHostCouldSeeOrWhatTheJoinerWrote(seed: UInt64) async throws {
        var random = SeededRandom(seed: seed)
        let phones = try await [host, home.phone(), home.phone(), outsider(withStore: "Shop")]
        func shown(to phone: TestPhone) async throws -> [Need] {
            try await phone.catchUp()
            return try home.households.read(as: phone.device) { records in
                try records.openStores().flatMap { try records.openNeeds(on: $0.list) }
            }
        }
        for step in 0..<60 {
            let (phone, other) = (
                phones.randomElement(using: &random)!, phones.randomElement(using: &random)!
            )
            let (needs, hosts) = try await (shown(to: phone), shown(to: other))
            let store = phone.rows("store").filter { $0["state"] as? String == "open" }
                .sorted { $0["created"] as! Int > $1["created"] as! Int }.randomElement(using: &random)!
            let list = "l\(Int.random(in: 1...3, using: &random))"
            switch Int.random(in: 0..<9, using: &random) {
            case 0, 1: try await phone.add(["thing\(step)"], to: store["id"] as! String)
            case 2:
                guard let need = needs.randomElement(using: &random) else { continue }
                phone.queue("editItem", ["id": need.id.rawValue, "note": "note\(step)"])
            case 3:
                phone.queue(
                    "addStore", ["id": "t\(step)", "name": step % 2 == 0 ? "Shop" : "Aldi", "list": list])
            case 4: phone.queue("editStore", ["id": store["id"]!, "list": list])
            case 5: phone.queue("removeStore", ["id": store["id"]!])
            case 6:
                try? await home.households.write(as: phone.device) { [device = phone.device] in
                    try $0.leave(as: device)
                }
                #expect(try await Set(shown(to: phone).map(\.id)) == Set(needs.map(\.id)))
            default:
                let unheard = try home.households.read(as: other.device) { records in
                    try needs.filter { try records.version(of: $0.stamp) == nil }
                }
                try await phone.join(other)
                let after = try await shown(to: other)
                #expect(Set(after.map(\.id)).isSuperset(of: hosts.map(\.id)), "step \(step)")
                for need in unheard {
                    #expect(after.contains { $0.name == need.name && $0.note == need.note }, "step \(step)")
                }
            }
            try await phone.catchUp()
        }
    }

    @Test func aLaterFeaturesTableComesAlongWithoutNewCode() async throws {
        try await home.execute(
            "CREATE TABLE later (household, id, version, text, PRIMARY KEY (household, id))")
        let ada = try await outsider(withStore: "Market")
        try await home.execute("INSERT INTO later VALUES (\(ada.device.household), 'r1', 1, '# Soup')")
        try await ada.join(host)
        #expect(try count("later") == 1 && count("later WHERE household = \(host.device.household)") == 1)
        try await ada.sync()
        try await ada.leave()
        #expect(try count("later WHERE text = '# Soup'") == 2)
    }

    @Test func everyTableIsEitherAHouseholdsOrKnownNotToBe() throws {
        let others = [
            "setting", "household", "change_log", "remembered_answer", "device", "invite", "sqlite_sequence",
            "recipe_file", "calendar_feed",
            // A device's, which go with it.
            "push_subscription", "queued_notice", "announcement", "food_note", "task_style",
            // The mirror for task apps, which is made again.
            "task_mirror", "task_list", "task_token", "task", "past_task", "task_fetch", "sent_task",
        ]
        let merged = try home.households.database.read { try HouseholdTable.all(in: $0).count }
        #expect(try count("sqlite_schema WHERE type = 'table'") == merged + others.count)
    }

    @Test func commandsFollowTheFirstHouseholdIntoTheOneThatItJoins() async throws {
        _ = try await home.phone(in: .new)
        let ada = try await home.phone(in: .new)
        try await host.join(ada)
        try await TestPhone(home: home, device: home.device).join(ada)
        #expect(try await home.newDevice().household == ada.device.household)
    }
}
