import Crypto
import Foundation
import SQLite

/// The id of one kind of thing. It is safe in a path, a header and a file name.
package struct ID<Subject>: RawRepresentable, Hashable, Comparable, Codable, Storable, Sendable {
    package let rawValue: String

    /// Nil unless it is 1 to 64 of `A-Z a-z 0-9 _ -`.
    package init?(rawValue: String) {
        let isSafe = rawValue.utf8.allSatisfy {
            switch Unicode.Scalar($0) {
            case "a"..."z", "A"..."Z", "0"..."9", "_", "-": true
            default: false
            }
        }
        guard isSafe, (1...64).contains(rawValue.utf8.count) else { return nil }
        self.rawValue = rawValue
    }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let id = Self(rawValue: try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "an id is 1 to 64 letters, digits, hyphens and underscores")
        }
        self = id
    }

    init(bytes: Data) {
        rawValue = bytes.prefix(10).hex
    }

    package static func random() -> Self {
        Self(bytes: Crypto.randomBytes(10))
    }

    package static func < (first: Self, second: Self) -> Bool {
        first.rawValue < second.rawValue
    }
}

/// A household's number on this server. It never leaves the server.
package struct HouseholdID: RawRepresentable, Hashable, Storable, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) {
        self.rawValue = rawValue
    }
}
