import Foundation
import LarderCore
import Testing

@testable import Household

/// What a phone does in the pantry.
extension TestPhone {
    /// Milliseconds by its own clock.
    var time: Double { (home.clock.now.timeIntervalSince1970 + skew) * 1000 }
    var today: CalendarDay { CalendarDay(home.clock.now, in: .gmt) }

    /// What the server has: each item's name, with its amount.
    func stock() async throws -> [String: String] {
        try await catchUp()
        return try home.households.read(as: device) { try $0.amounts() }
    }

    /// Those that it knows to be in stock, oldest first.
    func batches(of name: String) throws -> [Fields] {
        let item = try itemID(name)
        return rows("batch").filter { $0["item"] as? String == item && $0["state"] as? String == "stocked" }
            .sorted { ($0["at"] as! Double) < ($1["at"] as! Double) }
    }

    func batchIDs(of name: String) throws -> [String] {
        try batches(of: name).map { $0["id"] as! String }
    }

    /// Gives the batch.
    @discardableResult
    func put(_ text: String, _ more: Fields = [:]) async throws -> String {
        home.clock.advance(minutes: 1)
        let id = UUID().uuidString
        try await make(
            "addStock",
            more.merging(["id": id, "text": text, "at": time, "day": today.rawValue]) { own, _ in own })
        return id
    }

    /// Gives the movement.
    @discardableResult
    func queueMove(_ kind: String, _ count: String, of batch: String) -> String {
        home.clock.advance(minutes: 1)
        let id = UUID().uuidString
        queue(kind, ["id": id, "batch": batch, "count": count, "at": time])
        return id
    }

    func use(_ count: String, of batch: String) async throws {
        queueMove("useStock", count, of: batch)
        #expect(try await sync().outcomes.last == "applied")
    }
}

extension Records {
    func amounts() throws -> [String: String] {
        Dictionary(uniqueKeysWithValues: try stock().map { ($0.name, $0.amount ?? "some") })
    }
}
