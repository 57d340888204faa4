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
        let at: String
        let by: String?
    }

    private var stores: [String: RouteLearner] = [:]

    /// Carries out one line, and gives the line to print if it has an answer.
    /// A line that throws a `Problem` changes nothing.
    mutating func answer(_ line: String) throws -> String? {
        guard !line.allSatisfy(\.isWhitespace) else { return nil }
        let request = try Self.decode(line)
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
    private mutating func learn(_ ticks: [Tick], in store: String) throws {
        var devices: [String?] = []
        var trips: [String?: [Check]] = [:]
        for tick in ticks {
            if trips[tick.by] == nil { devices.append(tick.by) }
            let check = Check(Self.item(tick.item), at: try Self.time(tick.at))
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
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        return String(decoding: try encoder.encode(["items": sorted.map(\.text)]), as: UTF8.self)
    }

    private static func item(_ text: String) -> Item {
        Item(named: Entry(text).name)
    }

    /// A time without an offset is read as UTC, which leaves the gaps as they are.
    private static func time(_ text: String) throws -> Date {
        for candidate in [text, text + "Z"] {
            for hasFraction in [false, true] {
                let style = Date.ISO8601FormatStyle(includingFractionalSeconds: hasFraction)
                if let time = try? style.parse(candidate) { return time }
            }
        }
        throw Problem(
            code: "bad_time",
            cause: "\"\(text.prefix(40))\" is not an ISO 8601 time.",
            remedy: "Write \"at\" like \"2026-01-03T10:02:11Z\".")
    }

    private static func decode(_ line: String) throws -> Request {
        do {
            return try JSONDecoder().decode(Request.self, from: Data(line.utf8))
        } catch DecodingError.keyNotFound(let key, _) {
            throw malformed("\"\(key.stringValue)\" is missing.")
        } catch DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context) {
            let field = context.codingPath.last { $0.intValue == nil }?.stringValue
            throw malformed(
                field.map { "\"\($0)\" holds the wrong type of value." } ?? "The line is not a JSON object.")
        } catch {
            throw malformed("The line is not valid JSON.")
        }
    }

    private static func require<Value>(_ value: Value?, _ field: String) throws -> Value {
        guard let value else { throw malformed("\"\(field)\" is missing.") }
        return value
    }

    private static func malformed(_ cause: String) -> Problem {
        Problem(
            code: "bad_line", cause: cause,
            remedy: """
                Send one object a line, like {"op":"sort","store":"A","items":["milk"]} or \
                {"op":"trip","store":"A","checks":[{"item":"milk","at":"2026-01-03T10:02:11Z"}]}.
                """)
    }
}
