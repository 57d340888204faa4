import LarderCore
import SQLite

extension Limit {
    /// In stock at one time. Ticks go on stocking past it, since their batches lapse.
    static let batches = 20_000
    /// That stock still depends on.
    static let movements = 50_000

    /// Nil for blank text.
    package static func stockAmount(_ text: String?) throws(Problem) -> StockQuantity? {
        guard let text = try optionalText(text, "An amount", atMost: itemCharacters) else { return nil }
        guard let quantity = StockQuantity(text) else { throw .invalidAmount }
        return quantity
    }
}

extension Transaction {
    func checkPantryRoom(in rows: SQL, where condition: SQL, atMost limit: Int) throws {
        let count = try database.fetchOne(
            Int.self, "SELECT count(*) FROM \(rows) WHERE household = \(household) AND \(condition)")
        guard count ?? 0 < limit else {
            throw Problem(
                .conflict, code: "pantry_full",
                cause: """
                    The pantry can hold at most \(Limit.written(Limit.batches)) batches, and \
                    \(Limit.written(Limit.movements)) uses of them.
                    """, remedy: "Mark what is gone as used up.")
        }
    }
}

extension Problem {
    package static let invalidAmount = Problem(
        code: "invalid_amount", cause: "An amount must be a number above zero, perhaps with a unit.",
        remedy: "Write it like 2, 1/2 or 500 g.")
}
