import LarderCore
import SQLite

/// An ISO 4217 code, such as EUR.
package struct Currency: RawRepresentable, Codable, Equatable, Storable, Sendable {
    package let rawValue: String

    package init?(rawValue: String) {
        guard rawValue.utf8.count == 3, rawValue.allSatisfy({ $0.isASCII && $0.isUppercase }) else {
            return nil
        }
        self.rawValue = rawValue
    }
}

/// A choice that the whole household shares.
struct Preference: StoredRow {
    static let type = "preference"
    static let table: SQL = "preference"
    static let columns: SQL = "id, value"
    static let currency = "currency"

    let id: String
    let value: String

    init(_ row: inout Row) throws {
        id = try row.next()
        value = try row.next()
    }
}

extension Records {
    /// Nil until it is chosen, or the first price is set.
    package func currency() throws -> Currency? {
        try fetchAll(Preference.self, where: "id = \(Preference.currency)").first
            .flatMap { Currency(rawValue: $0.value) }
    }
}

extension Transaction {
    func setCurrency(_ currency: Currency) throws {
        try database.execute(
            "REPLACE INTO preference VALUES (\(household), \(Preference.currency), \(version), \(currency))")
    }
}
