import LarderCore
import SQLite

let barcodeChanges: [any Change.Type] = [NameBarcode.self, ForgetBarcode.self, SetBarcodeLookup.self]

/// What the household calls the product that has a code.
package struct Barcode: StoredRow {
    enum State: String, Encodable, Storable { case named, removed }

    static let type = "barcode"
    static let table: SQL = "barcode"
    static let columns: SQL = "id, name, amount, state"
    static let isNamed: SQL = "state = 'named'"
    static let most = 10_000

    package let id: ProductCode
    package let name: String
    /// What one pack holds, as it was typed.
    package let amount: String?
    let state: State

    init(_ row: inout Row) throws {
        id = try row.next()
        name = try row.next()
        amount = try row.next()
        state = try row.next()
    }
}

extension Records {
    package func barcodes() throws -> [Barcode] {
        try fetchAll(Barcode.self, where: "\(Barcode.isNamed) ORDER BY name COLLATE NOCASE, id")
    }

    package func barcode(_ code: ProductCode) throws -> Barcode {
        guard let found = try fetchAll(Barcode.self, where: "id = \(code) AND \(Barcode.isNamed)").first
        else { throw Problem.unknownBarcode }
        return found
    }
}

package struct NameBarcode: Change {
    package static let kind = "nameBarcode"
    let code: String
    let name: String
    let amount: String?

    package init(_ code: ProductCode, name: String, amount: String?) {
        self.code = code.rawValue
        self.name = name
        self.amount = amount
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let code = try ProductCode(typed: code)
        let name = try Limit.text(name, "A product's name", atMost: Limit.nameCharacters)
        let amount = try Limit.optionalText(amount, "A pack size", atMost: Limit.nameCharacters)
        let others = try transaction.database.fetchOne(
            Int.self,
            """
            SELECT count(*) FROM barcode
            WHERE household = \(transaction.household) AND id != \(code) AND \(Barcode.isNamed)
            """)
        guard (others ?? 0) < Barcode.most else { throw Problem.tooManyBarcodes }
        try transaction.database.execute(
            """
            REPLACE INTO barcode
            VALUES (\(transaction.household), \(code), \(transaction.version), \(Barcode.State.named), \(name), \(amount))
            """)
        return .applied
    }
}

package struct ForgetBarcode: Change {
    package static let kind = "forgetBarcode"
    let code: String

    package init(_ code: ProductCode) {
        self.code = code.rawValue
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let code = try ProductCode(typed: code)
        try transaction.database.execute(
            """
            UPDATE barcode SET version = \(transaction.version), state = \(Barcode.State.removed)
            WHERE household = \(transaction.household) AND id = \(code) AND \(Barcode.isNamed)
            """)
        return .applied
    }
}
