import Foundation
import LarderCore
import TestSupport
import Testing

@testable import Household
@testable import SQLite

struct ExportTests {
    private static let soup = "# Soup\n\n- 1 leek\n\nChop.\n\nStir.\n\nBoil.\n"

    let home: TestHome
    let phone: TestPhone

    /// It has a row in every table that is exported.
    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
        for _ in 1...3 { try await phone.shop(["soap", "rice", "milk", "apples"]) }
        let needs = try await phone.add(["apples", "2 l milk", "soap", "rice", "7 up", "colas"])
        try await phone.make("moveItem", ["store": "s1", "id": needs[4], "after": needs[2]])
        try await phone.make("keepAsTyped", ["id": needs[4]])
        try await phone.make("setCategory", ["id": needs[3], "category": "baby"])
        try await phone.make("mergeItems", ["item": phone.itemID("Colas"), "into": phone.itemID("Soap")])
        try await phone.make("nameBarcode", ["code": "96385074", "name": "Oats", "amount": "500 g"])
        try await phone.make("dismissSuggestion", ["item": phone.itemID("Rice")])
        try await phone.make(
            "setPrice", ["store": "s1", "needs": [needs[1]], "minor": 249, "currency": "EUR", "at": 1000])
        try await phone.make("addStore", ["id": "s2", "name": "Market", "list": "l1"])
        try await phone.make("resetRoute", ["store": "s2"])
        try await phone.make("editStore", ["id": "s2", "ordering": "manual"])
        try await phone.make("moveItem", ["store": "s2", "id": needs[0], "after": needs[2]])
        try await phone.make("locateStore", ["id": "s2", "location": ["latitude": 48, "longitude": 2.5]])
        for (id, text) in [("r1", "# Soup\n"), ("r1", Self.soup), ("r2", "# Gone\n")] {
            phone.save(text, as: id)
            try await phone.catchUp()
        }
        phone.removeRecipe("r2")
        try await phone.make("favourRecipe", ["id": "r1", "favourite": true])
        try await phone.make("scaleRecipe", ["recipe": "r1", "scale": "2"])
        try await phone.make("addMeal", ["id": "m", "date": "2027-02-10", "title": "Soup", "recipe": "r1"])
        try await phone.make("setStockRule", ["id": phone.itemID("Milk"), "minimum": "1"])
        try await phone.use("1", of: phone.batchIDs(of: "Milk")[0])
        try await TestTaskApp(home: home, device: phone.device).create("apples", ["PRIORITY:1"])
        let other = try await home.phone()
        try await other.make(
            "editMember", ["id": other.device.member.rawValue, "name": "Kim", "ownRoute": true])
        try await phone.catchUp()
    }

    private func stranger() async throws -> TestPhone {
        try await home.phone(in: .new)
    }

    private func text(_ phone: TestPhone) -> String? {
        phone.rows["recipe/r1"]?["text"] as? String
    }

    private func texts(_ phone: TestPhone, _ type: String) -> [String] {
        phone.rows(type).compactMap { $0["text"] as? String }.filter { !$0.isEmpty }.sorted()
    }

    @Test func everyTableIsExportedOrNamedAsLeftOut() throws {
        let export = try ExportFolder(of: home)
        let tables = try home.households.database.read {
            try $0.fetchAll(
                String.self, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            )
        }
        for table in tables {
            #expect(
                Disk.exists("\(export.path)/data/\(table).json") != (HouseholdExport.leftOut[table] != nil),
                "Key \(table) by (household, id), or name it in HouseholdExport.leftOut.")
        }
        #expect(Set(HouseholdExport.leftOut.keys).isSubset(of: tables))
    }

    @Test func anOpenPhoneGetsItAllAndTwiceChangesNothing() async throws {
        let (export, new) = try await (ExportFolder(of: home), stranger())
        for isFirst in [true, false] {
            let report = try await export.send(to: new)
            #expect(report.hadNews == isFirst && report.recipes.map(\.isNews) == [isFirst])
            #expect(try await new.lists() == phone.lists())
            for type in [
                "need", "item", "price", "preference", "dismissal", "barcode", "recipe", "recipeVersion",
            ] {
                let (ours, theirs) = (phone.rows(type), new.rows(type))
                let plain = { (rows: [Fields]) in
                    try JSONSerialization.data(
                        withJSONObject: rows.map { $0.filter { $0.key != "created" } }, options: .sortedKeys)
                }
                #expect(!ours.isEmpty)
                #expect(try plain(ours) == plain(theirs), "\(type)")
            }
            #expect(new.rows("member").filter { $0["state"] as? String == "active" }.count == 1)
        }
    }

    @Test(arguments: [1, Households.mostRehearsals])
    func whatIsAddedWhileItIsMergedStays(disturbed: Int) async throws {
        let (export, other) = try await (ExportFolder(of: home), stranger())
        let store = try home.households.read(as: other.device) { try $0.openStores()[0].id }
        var (added, unadded) = ([String](), ["Tea", "Salt", "Jam"].prefix(disturbed))
        var rehearsals = 0
        _ = try await home.households.importExport(at: export.path, into: other.device.household) { done in
            if done == 0.95 { rehearsals += 1 }
            guard done == 0.95, let text = unadded.popFirst() else { return }
            added.append(text)
            // As a command would, since this closure cannot wait for a task.
            let command = try Connection(path: home.folder.path + "/larder.sqlite", access: .write)
            try command.transaction(beginning: "BEGIN IMMEDIATE") {
                try Write(database: command, now: home.clock.now).transaction(as: other.device)
                    .apply(AddItem(id: .random(), store: store, text: text, note: nil))
            }
        }
        #expect(rehearsals == min(disturbed + 1, Households.mostRehearsals))
        var lists = try await other.lists()
        #expect(lists.removeValue(forKey: "Groceries")?.sorted() == added.sorted() && unadded.isEmpty)
        #expect(try await lists == phone.lists())
    }

    @Test func aHouseholdInUseKeepsWhatItHas() async throws {
        let (export, other) = try await (ExportFolder(of: home), stranger())
        let store = try #require(other.rows("store").first?["id"] as? String)
        try await other.add(["rice"], to: store)
        other.save("# Mine\n", as: "mine")
        try await other.catchUp()
        try await export.send(to: other)
        #expect(try await other.lists() == phone.lists().merging(["Groceries": ["Rice"]]) { own, _ in own })
        #expect(other.item(named: "Rice")?["category"] as? String == "baby")
        #expect(texts(other, "recipe") == ["# Gone\n", "# Mine\n", Self.soup])
    }

    @Test func aMemberOfTheSameNameGetsTheirOwnRoute() async throws {
        try await phone.make(
            "editMember", ["id": phone.device.member.rawValue, "name": "Ada", "ownRoute": true])
        for _ in 1...6 { try await phone.shop(["tea", "bread", "beer", "eggs"]) }
        try await phone.add(["beer", "bread", "eggs", "tea"])
        let new = try await stranger()
        try await new.make("editMember", ["id": new.device.member.rawValue, "name": "ada"])
        try await ExportFolder(of: home).send(to: new)
        #expect(new.rows["member/\(new.device.member.rawValue)"]?["ownRoute"] as? Bool == true)
        #expect(try await new.lists() == phone.lists())
    }

    @Test func whatWasLastBoughtOverAHundredTripsAgoKeepsItsPlace() async throws {
        for _ in 1...101 { try await phone.shop(["tea", "bread"]) }
        let new = try await stranger()
        try await ExportFolder(of: home).send(to: new)
        #expect(try await new.lists() == phone.lists())
    }

    @Test func anOldExportUndoesNothingButADeletedRecipe() async throws {
        let export = try ExportFolder(of: home)
        let open = phone.rows("need").filter { $0["state"] as? String == "needed" }.map {
            $0["id"] as! String
        }
        phone.tick(open)
        try await phone.finish(open)
        phone.save(Self.soup + "\nEat.\n")
        try await phone.catchUp()
        phone.removeRecipe()
        try await phone.catchUp()
        try await export.send(to: phone)
        #expect(try await phone.lists() == ["Shop": [], "Market": []])
        #expect(
            text(phone) == Self.soup + "\nEat.\n" && phone.rows["recipe/r1"]?["state"] as? String == "kept")
    }

    @Test func aLaterExportBringsWhatHappenedSince() async throws {
        let new = try await stranger()
        try await ExportFolder(of: home).send(to: new)
        try await phone.shop(["apples", "milk"])
        try await phone.add(["figs"])
        phone.save(Self.soup + "\nEat.\n")
        try await phone.catchUp()
        try await ExportFolder(of: home).send(to: new)
        #expect(try await new.lists() == phone.lists())
        #expect(texts(new, "recipe") == texts(phone, "recipe"))
        #expect(texts(new, "recipeVersion") == texts(phone, "recipeVersion"))
    }

    @Test func anEditedFileWinsAndLosesNoText() async throws {
        let (export, new) = try await (ExportFolder(of: home), stranger())
        let edited = Self.soup.replacing("Chop.", with: "Slice.")
        try export.write(Data(edited.utf8), to: "recipes/Soup.recipe")
        for target in [new, phone, phone] {
            try await export.send(to: target)
            #expect(text(target) == edited && target.rows("recipe").count == 2)
        }
        #expect(texts(phone, "recipeVersion") == ["# Soup\n", Self.soup])
    }

    @Test func anEditedFileIsMergedWithAnEditMadeSince() async throws {
        let export = try ExportFolder(of: home)
        try export.write(Data(Self.soup.replacing("Chop.", with: "Slice.").utf8), to: "recipes/Soup.recipe")
        phone.save(Self.soup.replacing("Boil.", with: "Simmer."))
        try await phone.catchUp()
        try await export.send(to: phone)
        #expect(text(phone) == "# Soup\n\n- 1 leek\n\nSlice.\n\nStir.\n\nSimmer.\n")
    }

    @Test func anOlderExportGoesThroughTheMigrations() async throws {
        let (export, scratch) = try (ExportFolder(of: home), ScratchFolder())
        let later = Migrations(
            Schema.migrations.scripts + [
                """
                ALTER TABLE store ADD COLUMN sign TEXT NOT NULL DEFAULT ''; UPDATE store SET sign = upper(name);
                CREATE TABLE later (household INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (household, id)) STRICT;
                INSERT INTO later SELECT household, sign FROM store WHERE state = 'open'
                """
            ])
        let files = try ExportFiles(at: export.path, scratch: scratch.path)
        let staging = try await Staging(files, at: scratch.path + "/staging", migrations: later)
        let signs = try staging.database.read {
            try $0.fetchAll(String.self, "SELECT id FROM later ORDER BY id")
        }
        let tables = try staging.database.read { try ExportedTable.all(in: $0).map(\.name) }
        #expect(signs == ["MARKET", "SHOP"] && tables.contains("later"))
    }

    @Test(arguments: 0..<4 as Range<UInt64>)
    func anyEditIsRefusedOrLeavesAHouseholdThatWorks(seed: UInt64) async throws {
        var random = SeededRandom(seed: seed)
        let export = try ExportFolder(of: home)
        let tables = try JSON.decode(HouseholdExport.Manifest.self, from: export.read("larder-export.json"))
            .tables
        let values: [Any] = [
            NSNull(), "", " ", "a b=c", "\0", "s1", "r1", "removed", "merged", "[]", "{}", "1/0", 0, 1, -1,
            0.5, 1e300,
            Int.max, Int.min, 253_402_300_799_999, -253_402_300_799_999, true, [1],
            String(repeating: "9", count: 400),
        ]
        for _ in 0..<Int(ProcessInfo.processInfo.environment["EXPORT_EDITS"] ?? "10")! {
            let table = (tables + ["changes"]).randomElement(using: &random)!
            let (original, target) = try await (export.read("data/\(table).json"), stranger())
            try export.edit(table) { rows in
                guard let row = rows.indices.randomElement(using: &random) else { return }
                rows[row][rows[row].keys.sorted().randomElement(using: &random)!] = values.randomElement(
                    using: &random)
            }
            do {
                try await export.send(to: target)
                try await target.shop(
                    ["milk", "rice"],
                    in: target.rows("store").first { $0["state"] as? String == "open" }!["id"] as! String)
                try await target.catchUp()
                #expect(try await target.sync().rows.isEmpty)
                try home.households.read(as: target.device) { records in
                    for store in try records.openStores() {
                        _ = try QuickAdd(for: store, at: home.clock.now, in: records)
                    }
                }
                _ = try await home.households.export(for: target.device)
            } catch let problem as Problem {
                #expect(problem.code == "export_damaged", "\(table): \(problem)")
                let cursor = target.cursor
                try await target.sync()
                #expect(target.cursor == cursor)
            }
            try export.write(original, to: "data/\(table).json")
        }
    }

    @Test(arguments: [
        ("=1+1", #""'=1+1""#), (" @a", #""' @a""#), ("-2", #""'-2""#), ("\tx", "\"'\tx\""), ("＋1", #""'＋1""#),
        ("a;=b", #""a;=b""#), ("5\"\u{301}, x", "\"5\"\"\u{301}, x\""),
    ])
    func noCellIsAFormula(text: String, written: String) {
        #expect(Spreadsheets.written(.text(text)) == written)
    }

    @Test func pricesHaveTheirCurrencysDecimals() {
        let written = ["EUR", "JPY", "KWD"].map { Currency(rawValue: $0)!.written(1005) }
        #expect(written == ["10.05", "1005", "1.005"])
    }

    @Test func everyCurrencyHasTheDecimalsThatPhonesGiveIt() throws {
        struct Group: Decodable {
            let decimals: Int
            let currencies: String
        }
        let unusual: [Group] = try sharedCases("currencies")
        let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        let codes = letters.flatMap { one in letters.flatMap { two in letters.map { "\(one)\(two)\($0)" } } }
        let found = codes.compactMap(Currency.init).map { ($0.rawValue, $0.written(1).dropFirst(2).count) }
        let expected = unusual.flatMap { group in
            group.currencies.split(separator: " ").map { "\($0) \(group.decimals)" }
        }
        #expect(found.filter { $1 != 2 }.map { "\($0) \($1)" } == expected.sorted())
    }
}
