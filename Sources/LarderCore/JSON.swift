import Foundation

/// JSON, read with limits and with errors that name the field at fault.
package enum JSON {
    package static func decode<T: Decodable>(_ type: T.Type = T.self, from data: Data) throws(Problem) -> T {
        let data = data.starts(with: [0xEF, 0xBB, 0xBF]) ? Data(data.dropFirst(3)) : data
        try JSONOutline.check(data)
        do {
            return try JSONDecoder().decode(type, from: data)
        } catch {
            throw problem(from: error)
        }
    }

    package static func encode(_ value: some Encodable) throws -> Data {
        let encoder = JSONEncoder()
        encoder.dateEncodingStrategy = .iso8601
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(value)
    }

    package static func text(_ value: some Encodable) throws -> String {
        String(decoding: try encode(value), as: UTF8.self)
    }

    /// Puts an error that decoding threw into words.
    package static func problem(from error: any Error) -> Problem {
        switch error {
        case let problem as Problem:
            return problem
        case DecodingError.keyNotFound(let key, let context):
            return wrongField(context.codingPath + [key], "is missing")
        case DecodingError.valueNotFound(let type, let context),
            DecodingError.typeMismatch(let type, let context):
            return wrongField(context.codingPath, "must be \(describe(type))")
        case DecodingError.dataCorrupted(let context) where !context.codingPath.isEmpty:
            return wrongField(context.codingPath, "is not valid: \(context.debugDescription)")
        default:
            return malformed("This is not valid JSON.")
        }
    }

    static func malformed(_ cause: String) -> Problem {
        Problem(
            code: "malformed_json", cause: cause,
            remedy: "Send one JSON object in UTF-8, and check its quotes, commas and brackets.")
    }

    private static func wrongField(_ path: [any CodingKey], _ fault: String) -> Problem {
        let field = path.map { $0.intValue.map(String.init) ?? $0.stringValue }.joined(separator: ".")
        return Problem(
            code: "invalid_field",
            cause: (path.isEmpty ? "The JSON" : "The field \"\(field)\"") + " \(fault).",
            remedy: "Correct it, and send it again.")
    }

    private static func describe(_ type: Any.Type) -> String {
        switch type {
        case is String.Type: "a string"
        case is Bool.Type: "true or false"
        case is Int.Type, is Double.Type: "a number"
        case is [Any].Type: "an array"
        default: "an object"
        }
    }
}

/// Encodes nil as `null`, where `Codable` would leave the field out.
@propertyWrapper
package struct Nullable<Value: Encodable & Sendable>: Encodable, Sendable {
    package var wrappedValue: Value?

    package init(wrappedValue: Value?) {
        self.wrappedValue = wrappedValue
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(wrappedValue)
    }
}

extension Nullable: Equatable where Value: Equatable {}

extension Nullable: Decodable where Value: Decodable {
    package init(from decoder: any Decoder) throws {
        self.init(wrappedValue: try decoder.singleValueContainer().decode(Value?.self))
    }
}
