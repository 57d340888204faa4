import Foundation
import LarderCore

@testable import Household

typealias Fields = [String: Any]

/// Speaks the sync protocol in JSON, and keeps the rows that it is sent. It predicts nothing.
final class TestPhone {
    struct Answer {
        let fields: Fields

        var more: Bool { fields["more"] as! Bool }
        var reset: Bool { fields["reset"] as! Bool }
        var rows: [Fields] { fields["rows"] as! [Fields] }
        var results: [Fields] { fields["results"] as! [Fields] }
        /// Each result's problem, or else its status.
        var outcomes: [String] {
            results.map { ($0["problem"] as? Fields)?["code"] as? String ?? $0["status"] as! String }
        }
    }

    let home: TestHome
    let device: Device
    var cursor: String?
    var outbox: [Fields] = []
    /// By `type/id`.
    private(set) var rows: [String: Fields] = [:]
    /// How far its clock is off, in seconds.
    var skew = 0.0

    init(home: TestHome, device: Device) {
        self.home = home
        self.device = device
    }

    func queue(_ kind: String, _ args: Fields) {
        outbox.append(["id": UUID().uuidString, "kind": kind, "args": args])
    }

    /// Sends the outbox, and stores nothing of the answer.
    func deliver() async throws -> Answer {
        let body = try JSONSerialization.data(
            withJSONObject: ["cursor": cursor ?? NSNull(), "changes": outbox] as Fields)
        let response = try await home.households.sync(JSON.decode(from: body), as: device)
        return Answer(fields: try JSONSerialization.jsonObject(with: JSON.encode(response)) as! Fields)
    }

    @discardableResult
    func sync() async throws -> Answer {
        let answer = try await deliver()
        if answer.reset { rows = [:] }
        for row in answer.rows { rows["\(row["type"]!)/\(row["id"]!)"] = row }
        cursor = answer.fields["cursor"] as? String
        outbox.removeFirst(answer.results.count)
        return answer
    }

    func catchUp() async throws {
        while try await sync().more {}
    }

    func rows(_ type: String) -> [Fields] {
        rows.sorted { $0.key < $1.key }.map(\.value).filter { $0["type"] as? String == type }
    }

    func seen(_ need: String) -> Fields {
        ["id": need, "seen": rows["need/\(need)"]?["stamp"] ?? "none"]
    }

    /// Adds the items and syncs. Gives each one's need.
    @discardableResult
    func add(_ texts: [String]) async throws -> [String] {
        let ids = texts.map { _ in UUID().uuidString }
        for (id, text) in zip(ids, texts) { queue("addItem", ["id": id, "store": "s1", "text": text]) }
        try await catchUp()
        return ids
    }

    /// Queues a tick for each need, half a minute apart.
    func tick(_ needs: some Sequence<String>) {
        for need in needs {
            home.clock.advance(minutes: 0.5)
            let at = (home.clock.now.timeIntervalSince1970 + skew) * 1000
            queue("check", ["store": "s1", "needs": [seen(need)], "at": at])
        }
    }

    func finish(_ needs: [String]) async throws {
        queue("finishTrip", ["store": "s1", "ids": needs])
        try await sync()
    }

    func shop(_ walk: [String]) async throws {
        let needs = try await add(walk)
        tick(needs)
        try await finish(needs)
    }
}
