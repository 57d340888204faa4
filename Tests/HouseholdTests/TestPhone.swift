import Foundation
import LarderCore
import Testing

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
    var device: Device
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

    /// Makes a change that must be applied.
    func make(_ kind: String, _ args: Fields) async throws {
        queue(kind, args)
        let answer = try await sync()
        #expect(answer.outcomes.last == "applied")
        if answer.more { try await catchUp() }
    }

    /// Sends the outbox, and stores nothing of the answer.
    func deliver(adding extra: Fields = [:]) async throws -> Answer {
        let body = try JSONSerialization.data(
            withJSONObject: extra.merging(["cursor": cursor ?? NSNull(), "changes": outbox]) { own, _ in own }
        )
        device = try home.households.database.read { try $0.devices(where: "id = \(device.id)")[0] }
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

    func item(named name: String) -> Fields? {
        rows("item").first { $0["name"] as? String == name }
    }

    func itemID(_ name: String) throws -> String {
        try #require(item(named: name)?["id"] as? String)
    }

    func seen(_ need: String) -> Fields {
        ["id": need, "seen": rows["need/\(need)"]?["stamp"] ?? "none"]
    }

    /// Adds the items and syncs. Gives each one's need.
    @discardableResult
    func add(_ texts: [String], to store: String = "s1") async throws -> [String] {
        let ids = texts.map { _ in UUID().uuidString }
        for (id, text) in zip(ids, texts) { queue("addItem", ["id": id, "store": store, "text": text]) }
        try await catchUp()
        return ids
    }

    /// Queues a tick for each need, half a minute apart.
    func tick(_ needs: some Sequence<String>, in store: String = "s1") {
        for need in needs {
            home.clock.advance(minutes: 0.5)
            let at = (home.clock.now.timeIntervalSince1970 + skew) * 1000
            queue("check", ["store": store, "needs": [seen(need)], "at": at])
        }
    }

    func finish(_ needs: [String], in store: String = "s1") async throws {
        queue("finishTrip", ["store": store, "ids": needs])
        try await sync()
    }

    func shop(_ walk: [String], in store: String = "s1") async throws {
        let needs = try await add(walk, to: store)
        tick(needs, in: store)
        try await finish(needs, in: store)
    }

    func join(_ host: TestPhone) async throws {
        let invite = try await home.households.write(as: host.device) { try $0.invite(for: .member) }
        _ = try await home.households.join(with: invite.code, named: "Ada", as: .known(device))
    }

    func leave() async throws {
        try await home.households.write(as: device) { [device] in try $0.leave(as: device) }
        #expect(try await sync().reset)
    }

    /// What the server shows this phone's member: each open store's name, with its lines in order.
    func lists() async throws -> [String: [String]] {
        try await catchUp()
        return try home.households.read(as: device) { records in
            try Dictionary(
                uniqueKeysWithValues: records.openStores().map {
                    try ($0.name, records.lines(in: $0).map(\.name))
                })
        }
    }
}
