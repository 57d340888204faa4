import Foundation
import LarderCore

/// Answers the route benchmark's protocol, one JSON object a line, with its state in memory.
///
///     {"op":"reset"}
///     {"op":"trip","store":"A","checks":[{"item":"kale","at":"2026-01-03T10:02:11Z","by":"Sam"}]}
///     {"op":"sort","store":"A","items":["milk","kale"]}   ->   {"items":["kale","milk"]}
struct Replay {
    private struct Request: Decodable {
        let op: String
        let store: String?
        let items: [String]?
        let checks: [Tick]?
    }

    private struct Tick: Decodable {
        let item: String
        let at: Instant
        let by: String?
    }

    private var stores: [String: RouteLearner] = [:]

    /// Carries out one line, and gives the line to print if it has an answer.
    /// A line that throws a `Problem` changes nothing.
    mutating func answer(_ line: String) throws -> String? {
        guard !line.allSatisfy(\.isWhitespace) else { return nil }
        let request = try JSON.decode(Request.self, from: Data(line.utf8))
        switch request.op {
        case "reset":
            stores = [:]
            return nil
        case "trip":
            try learn(Self.require(request.checks, "checks"), in: Self.require(request.store, "store"))
            return nil
        case "sort":
            return try sort(Self.require(request.items, "items"), in: Self.require(request.store, "store"))
        default:
            throw Problem(
                code: "unknown_op",
                cause: "There is no op called \"\(request.op.prefix(40))\".",
                remedy: "Use \"reset\", \"trip\" or \"sort\".")
        }
    }

    /// Each device's ticks are a trip of their own.
    private mutating func learn(_ ticks: [Tick], in store: String) {
        var devices: [String?] = []
        var trips: [String?: [Check]] = [:]
        for tick in ticks {
            if trips[tick.by] == nil { devices.append(tick.by) }
            let check = Check(Self.item(tick.item), at: tick.at.date)
            trips[tick.by, default: []].append(check)
        }
        for device in devices {
            stores[store, default: RouteLearner()].learn(trip: trips[device, default: []])
        }
    }

    private func sort(_ texts: [String], in store: String) throws -> String {
        let route = stores[store]?.route ?? Route()
        let sorted = texts.map { (position: route.position(of: Self.item($0)), text: $0) }
            .sorted { $0.position < $1.position }
        return try JSON.text(["items": sorted.map(\.text)])
    }

    private static func item(_ text: String) -> Item {
        Item(named: Entry(text).name)
    }

    private static func require<Value>(_ value: Value?, _ field: String) throws -> Value {
        guard let value else {
            throw Problem(
                code: "invalid_field", cause: "The field \"\(field)\" is missing.",
                remedy: "`larder replay --help` shows a line of each kind.")
        }
        return value
    }
}
