import Foundation
import TestSupport
import Testing

@testable import Household
@testable import SQLite

struct RehearsalTests {
    let home: TestHome
    let phone: TestPhone
    let scratch: ScratchFolder

    init() async throws {
        home = try await TestHome()
        phone = try await home.phone()
        scratch = try ScratchFolder()
        try await phone.shop(["soap", "rice"])
        try await phone.add(["milk"])
    }

    /// It adds, changes and deletes rows.
    private func rehearse(meanwhile: @escaping @Sendable () throws -> Void = {}) async throws -> Rehearsal<
        Int
    > {
        try await Rehearsal(in: phone.device.household, of: home.households, at: scratch.path + "/copy") {
            [device = phone.device] write in
            let transaction = try write.transaction(as: device)
            try transaction.apply(AddItem(id: .random(), store: ID(rawValue: "s1")!, text: "eggs", note: nil))
            try transaction.apply("test") {
                try write.database.execute("UPDATE item SET name = upper(name)")
                try write.database.execute("UPDATE trip SET id = 'another'")
                try write.database.execute("DELETE FROM tick")
            }
            try meanwhile()
            return 7
        }
    }

    private func rows(of household: HouseholdID, in database: Database) throws -> [String] {
        try database.read { connection in
            var rows: [String] = []
            for name in try ["change_log"] + HouseholdTable.all(in: connection).map(\.title) {
                try ExportedTable(name, in: connection)
                    .forEachRow(in: Records(database: connection, household: household)) { values in
                        rows.append("\(name) \(values)")
                    }
            }
            return rows
        }
    }

    private func rows(of phone: TestPhone) throws -> [String] {
        try rows(of: phone.device.household, in: home.households.database)
    }

    @Test func theHouseholdBecomesWhatItsCopyIsAndNoOtherChanges() async throws {
        let other = try await home.phone(in: .new)
        try await other.shop(["soap", "rice"], in: #require(other.rows("store").first?["id"] as? String))
        let (before, others) = try (rows(of: phone), rows(of: other))
        let rehearsal = try await rehearse()
        #expect(try rows(of: phone) == before)
        #expect(try await home.households.write(rehearsal.perform) == 7)
        let copy = try Database(path: scratch.path + "/copy", migrations: Schema.migrations)
        #expect(try rows(of: phone) == rows(of: phone.device.household, in: copy))
        #expect(try rows(of: other) == others && home.names.sorted() == ["Eggs", "Milk"])
    }

    @Test func aWriteMeanwhileDoesNotWaitAndIsNotOverwritten() async throws {
        let rehearsal = try await rehearse { [households = home.households, device = phone.device] in
            try blocking {
                try await households.write(as: device) {
                    try $0.apply(AddItem(id: .random(), store: ID(rawValue: "s1")!, text: "tea", note: nil))
                }
            }
        }
        let before = try rows(of: phone)
        #expect(try await home.households.write(rehearsal.perform) == nil)
        #expect(try rows(of: phone) == before && home.names.sorted() == ["Milk", "Tea"])
    }

    @Test func aShopperIsToldOfWhatItAdded() async throws {
        let shopper = try await home.browser(of: "Alex")
        _ = try await shopper.announce()
        _ = try await home.households.write(rehearse().perform)
        home.clock.advance(seconds: AdditionBatch.quietTime)
        #expect(try await shopper.titles().map { $0.lowercased() } == ["sam added eggs"])
    }
}
