import Foundation
import LarderCore
import SQLite

/// Some taken from a batch or added to it, in the batch's unit.
struct Movement: StoredRow {
    enum Kind: String, Codable, Storable { case use, add }

    enum State: String, Codable, Storable {
        case made, undone
        /// Nothing that is in stock depends on it any more.
        case settled
    }

    static let type = "movement"
    static let table: SQL = "movement"
    static let columns: SQL = "id, batch, kind, count, at, state"
    /// Word for word the condition of the index `movement_made`.
    static let isMade: SQL = "state = 'made'"

    let id: ID<Movement>
    let batch: String
    let kind: Kind
    let count: Count
    /// Milliseconds since 1970 by the device's clock.
    let at: Double
    var state = State.made
}

extension Movement {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), batch: row.next(), kind: row.next(), count: row.next(), at: row.next(),
            state: row.next())
    }
}

extension Records {
    /// Those that count, in the order in which they are replayed.
    func movements(of item: ID<KnownItem>, since time: Date? = nil) throws -> [Movement] {
        try database.fetchAll(
            """
            SELECT \(Movement.columns) FROM movement m INDEXED BY movement_made
            WHERE household = \(household) AND \(Movement.isMade) AND at >= \(time?.milliseconds ?? 0)
                AND \(item) = (SELECT item FROM batch WHERE household = m.household AND id = m.batch)
            ORDER BY at, id
            """, Movement.init)
    }
}

extension Transaction {
    func save(_ movement: Movement) throws {
        try database.execute(
            """
            REPLACE INTO movement VALUES (\(household), \(movement.id), \(version), \(movement.batch),
                \(movement.kind), \(movement.count), \(movement.at), \(movement.state))
            """)
    }
}
