import Foundation
import LarderCore

/// A JSON value from an app whose versions differ in keys and types.
enum AppValue: Equatable {
    case null
    case flag(Bool)
    case number(Double)
    case string(String)
    case list([AppValue])
    case object([String: AppValue])

    /// The first of these keys that has a value. `recipe_yield` also finds `recipeYield`.
    subscript(keys: String...) -> AppValue {
        guard case .object(let fields) = self else { return .null }
        for key in keys {
            let value = fields[key] ?? fields.first { Self.isSameKey($0.key, key) }?.value ?? .null
            if value != .null, value != .string("") { return value }
        }
        return .null
    }

    /// Whether one of these keys is there in just that spelling, even with no value.
    func has(_ keys: String...) -> Bool {
        if case .object(let fields) = self { keys.contains { fields[$0] != nil } } else { false }
    }

    var isObject: Bool { if case .object = self { true } else { false } }
    var isTrue: Bool { self == .flag(true) || self == .number(1) || text?.lowercased() == "true" }

    /// A single value counts as a list of one.
    var items: [AppValue] {
        switch self {
        case .null: []
        case .list(let items): items.filter { $0 != .null }
        case .flag, .number, .string, .object: [self]
        }
    }

    /// A string or a number on one line. Nil if it is blank.
    var text: String? {
        switch self {
        case .string(let text): TypedText.tidied(text).nonEmpty
        case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
        case .null, .flag, .list, .object: nil
        }
    }

    /// Whether there are words anywhere in it.
    var holdsText: Bool {
        switch self {
        case .string: text != nil
        case .list(let items): items.contains(where: \.holdsText)
        case .object(let fields): fields.values.contains(where: \.holdsText)
        case .null, .flag, .number: false
        }
    }

    /// Of a tag, a unit or a food, which may be an object or only its name.
    var name: String? { text ?? self["name"].text }

    /// The lines of a string that hold something.
    var lines: [String] {
        guard case .string(let whole) = self else { return text.map { [$0] } ?? [] }
        return whole.split(whereSeparator: \.isNewline).compactMap { TypedText.tidied(String($0)).nonEmpty }
    }

    var number: Double? {
        if case .number(let number) = self {
            number
        } else {
            text.flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
        }
    }

    private static func isSameKey(_ one: String, _ other: String) -> Bool {
        let (one, other) = (one.utf8.lazy.filter { $0 != 0x5F }, other.utf8.lazy.filter { $0 != 0x5F })
        return one.elementsEqual(other) { $0 | 0x20 == $1 | 0x20 }
    }
}

extension AppValue: Codable {
    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        self =
            if value.decodeNil() {
                .null
            } else if let text = try? value.decode(String.self) {
                .string(text)
            } else if let number = try? value.decode(Double.self) {
                .number(number)
            } else if let flag = try? value.decode(Bool.self) {
                .flag(flag)
            } else if (try? decoder.unkeyedContainer()) != nil {
                .list(try value.decode([AppValue].self))
            } else {
                .object(try value.decode([String: AppValue].self))
            }
    }

    func encode(to encoder: any Encoder) throws {
        var value = encoder.singleValueContainer()
        switch self {
        case .null: try value.encodeNil()
        case .flag(let flag): try value.encode(flag)
        case .number(let number): try value.encode(number)
        case .string(let text): try value.encode(text)
        case .list(let items): try value.encode(items)
        case .object(let fields): try value.encode(fields)
        }
    }
}
