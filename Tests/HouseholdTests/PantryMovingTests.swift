import Foundation
import LarderCore
import TestSupport
import Testing

@testable import Household

/// The plan and the pantry go wherever their household does.
struct PantryMovingTests {
    let home: TestHome
    let sam: TestPhone
    let eggs: String

    init() async throws {
        home = try await TestHome()
        sam = try await home.phone()
        try await sam.shop(["12 eggs", "0.227 kg butter"])
        eggs = try sam.batchIDs(of: "Eggs")[0]
        try await sam.use("2", of: eggs)
        try await sam.put("=jam", ["place": "fridge", "expires": "2027-03-01"])
        try await sam.make("setStockRule", ["id": sam.itemID("Eggs"), "minimum": "4"])
        try await sam.make("setStockRule", ["id": "category/household", "tracked": false])
        try await sam.make("addMeal", ["id": "m", "date": "2027-02-10", "title": "Omelette"])
        try await sam.make("nameBarcode", ["code": "96385074", "name": "Oats"])
    }

    /// Every row of the plan and the pantry, as a first sync sends it.
    private func rows(of households: Households, as device: Device) async throws -> [String] {
        let request = try JSON.decode(SyncRequest.self, from: Data("{}".utf8))
        let types = ["batch", "movement", "stockRule", "meal", "barcode"]
        let rows = try await households.sync(request, as: device).rows
            .map { try JSONSerialization.jsonObject(with: JSON.encode($0)) as! Fields }
            .filter { types.contains($0["type"] as! String) }
        #expect(Set(rows.map { $0["type"] as! String }) == Set(types))
        return try rows.map { row in
            let plain = row.filter { $0.key != "created" }
            return String(
                decoding: try JSONSerialization.data(withJSONObject: plain, options: .sortedKeys),
                as: UTF8.self)
        }.sorted()
    }

    private func rows(of phone: TestPhone) async throws -> [String] {
        try await phone.catchUp()
        return try await rows(of: home.households, as: phone.device)
    }

    @Test func aBackupRestoresThem() async throws {
        let scratch = try ScratchFolder()
        try DataFolder(path: home.folder.path).backUp(to: scratch.path + "/backup")
        let folder = DataFolder(path: scratch.path + "/data")
        _ = try folder.restore(from: scratch.path + "/backup")
        let restored = try Households(in: folder)
        defer { restored.close() }
        #expect(try await rows(of: restored, as: sam.device) == rows(of: sam))
    }

    @Test func anExportCarriesThemAndASecondImportDoublesNothing() async throws {
        let (export, new) = try await (ExportFolder(of: home), home.phone(in: .new))
        try await export.send(to: new)
        #expect(try await rows(of: new) == rows(of: sam))
        try await new.use("1", of: eggs)
        try await export.send(to: new)
        #expect(try await new.stock()["Eggs"] == "9")
    }

    @Test func theSpreadsheetHasWhatIsLeftOfEachBatch() throws {
        let lines = String(decoding: try ExportFolder(of: home).read("pantry.csv"), as: UTF8.self)
            .components(separatedBy: "\r\n")
        try #require(lines.count == 5)
        #expect(
            lines.contains(#""'=jam",,breakfast,fridge,2027-01-15,,2027-03-01,no,2027-01-15"#), "\(lines)")
        #expect(lines.contains { $0.hasPrefix(#""Eggs","10",dairy,fridge,"#) && $0.hasSuffix(",yes,") })
    }

    @Test func aJoinerBringsThemAndStockOfOneItemAddsUp() async throws {
        let (host, before) = try await (home.phone(in: .new), rows(of: sam))
        try await host.put("6 eggs")
        try await sam.join(host)
        #expect(try await Set(rows(of: host)).isSuperset(of: before))
        #expect(try await host.stock()["Eggs"] == "16")
    }

    @Test func aLeaverTakesACopyAndComingBackCountsEachUseOnce() async throws {
        let (ada, before) = try await (home.phone(), rows(of: sam))
        try await ada.leave()
        #expect(try await [rows(of: ada), rows(of: sam)] == [before, before])
        try await ada.use("3", of: eggs)
        try await sam.use("1", of: eggs)
        #expect(try await [ada.stock()["Eggs"], sam.stock()["Eggs"]] == ["7", "9"])
        try await ada.join(sam)
        #expect(try await sam.stock()["Eggs"] == "6")
    }
}
