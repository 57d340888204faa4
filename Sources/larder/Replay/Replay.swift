import Foundation
import LarderCore

/// Answers the benchmarks' protocol, one JSON object a line, with its state in memory.
///
///     {"op":"reset"}
///     {"op":"trip","store":"A","checks":[{"item":"kale","at":"2026-01-03T10:02:11Z","by":"Sam"}]}
///     {"op":"sort","store":"A","items":["milk","kale"]}   ->   {"items":["kale","milk"]}
///     {"op":"suggest","at":"2026-01-09T09:00:00Z","limit":10}   ->   {"items":["kale"]}
struct Replay {
    private struct Request: Decodable {
        let op: String
        let store: String?
        let items: [String]?
        let checks: [Tick]?
        let at: Instant?
        let limit: Int?
    }

    private struct Tick: Decodable {
        let item: String
        let at: Instant
        let by: String?
    }

    private static let usualLimit = 10

    private var stores: [String: RouteLearner] = [:]
    /// Trips wait here until their store is sorted, so a history that only asks for suggestions is quick.
    private var unlearned: [String: [[Check]]] = [:]
    private var baskets: [Basket] = []
    /// Each item's key, and the text that it was last ticked as.
    private var spellings: [String: String] = [:]

    /// Carries out one line, and gives the line to print if it has an answer.
    /// A line that throws a `Problem` changes nothing.
    mutating func answer(_ line: String) throws -> String? {
        guard !line.allSatisfy(\.isWhitespace) else { return nil }
        let request = try JSON.decode(Request.self, from: Data(line.utf8))
        switch request.op {
        case "reset":
            self = Replay()
            return nil
        case "trip":
            try record(Self.require(request.checks, "checks"), in: Self.require(request.store, "store"))
            return nil
        case "sort":
            return try sort(Self.require(request.items, "items"), in: Self.require(request.store, "store"))
        case "suggest":
            return try suggest(
                at: Self.require(request.at, "at").date, limit: request.limit ?? Self.usualLimit)
        default:
            throw Problem(
                code: "unknown_op",
                cause: "There is no op called \"\(request.op.prefix(40))\".",
                remedy: "Use \"reset\", \"trip\", \"sort\" or \"suggest\".")
        }
    }

    /// Each device's ticks are a trip of their own.
    private mutating func record(_ ticks: [Tick], in store: String) {
        var devices: [String?] = []
        var trips: [String?: [Tick]] = [:]
        for tick in ticks {
            if trips[tick.by] == nil { devices.append(tick.by) }
            trips[tick.by, default: []].append(tick)
        }
        for trip in devices.compactMap({ trips[$0] }) {
            unlearned[store, default: []].append(trip.map { Check(Self.item($0.item), at: $0.at.date) })
            // Suggestions are answered in the names given, so no part of one is read as an amount or a note.
            let keys = trip.map { Folding.key($0.item) }
            spellings.merge(zip(keys, trip.map(\.item))) { _, latest in latest }
            baskets.append(Basket(at: trip[0].at.date, keys: keys))
        }
    }

    private mutating func sort(_ texts: [String], in store: String) throws -> String {
        for trip in unlearned.removeValue(forKey: store) ?? [] {
            stores[store, default: RouteLearner()].learn(trip: trip)
        }
        let route = stores[store]?.route ?? Route()
        let sorted = texts.map { (position: route.position(of: Self.item($0)), text: $0) }
            .sorted { $0.position < $1.position }
        return try JSON.text(["items": sorted.map(\.text)])
    }

    private func suggest(at time: Date, limit: Int) throws -> String {
        guard limit >= 0 else {
            throw Problem(
                code: "invalid_field", cause: "The field \"limit\" is negative.",
                remedy: "Give the most items to suggest, or leave it out for \(Self.usualLimit).")
        }
        let suggestions = PurchaseHistory(baskets).suggestions(at: time, limit: limit)
        return try JSON.text(["items": suggestions.compactMap { spellings[$0.key] }])
    }

    private static func item(_ text: String) -> Item {
        Item(named: Entry(text).itemName)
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
