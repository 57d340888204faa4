import Foundation
import LarderCore
import SQLite

extension Count: Storable {}
extension StoragePlace: Storable {}

/// Some of an item, which came into the pantry at one time.
package struct Batch: StoredRow {
    package enum State: String, Codable, Storable, Sendable {
        case stocked, usedUp, thrownAway
        /// Its tick was undone, or it was stocked by mistake.
        case takenBack
        /// A guess that nobody confirmed, and that must be gone by now.
        case lapsed
    }

    package enum Basis: String, Codable, Storable, Sendable { case estimate, set }

    static let type = "batch"
    static let table: SQL = "batch"
    static let columns: SQL = """
        id, created, item, name, need, amount, remainder, place, at, bought, opened, moved, expires, basis, \
        confirmed, state, ended_at
        """
    /// Word for word the condition of the index `batch_stocked`.
    static let isStocked: SQL = "state = 'stocked'"

    /// `NEED/STAMP` for a tick's, so that the same tick from two phones stocks it once.
    package let id: String
    let created: Int
    var item: ID<KnownItem>
    var name: String
    let need: ID<Need>?
    var amount: String?
    /// Follows from the item's movements, and is kept so that reading needs none of them.
    package var left: Count
    package var place: StoragePlace
    /// By the device's clock.
    var at: Date
    package let bought: CalendarDay
    package var opened: CalendarDay?
    /// When it last went into the freezer or came out.
    var moved: CalendarDay?
    package var expires: CalendarDay?
    package var basis = Basis.estimate
    package var confirmed: CalendarDay?
    var state = State.stocked
    var endedAt: Date?

    var quantity: StockQuantity? { StockQuantity(amount) }

    /// Brings the expiry up to date, unless someone has set it.
    mutating func estimate(by life: ShelfLife) {
        if basis == .estimate {
            expires = life.expiry(place: place, bought: bought, opened: opened, moved: moved)
        }
    }

    /// The days after which it leaves the pantry by itself, if it is not touched again. Without this, a
    /// household that never opens the pantry would gather years of milk.
    fileprivate var daysToLapse: Int? {
        guard state == .stocked else { return nil }
        if left == .zero { return 14 }
        guard confirmed == nil else { return nil }
        return expires.map { max(0, bought.days(until: $0)) + 30 } ?? 180
    }

    private enum CodingKeys: CodingKey {
        case id, created, item, name, need, amount, quantity, left, place, at, bought, opened, moved, expires,
            basis, confirmed, state
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(created, forKey: .created)
        try fields.encode(item, forKey: .item)
        try fields.encode(name, forKey: .name)
        try fields.encode(need, forKey: .need)
        try fields.encode(amount, forKey: .amount)
        try fields.encode(quantity, forKey: .quantity)
        try fields.encode(left, forKey: .left)
        try fields.encode(place, forKey: .place)
        try fields.encode(at.milliseconds, forKey: .at)
        try fields.encode(bought, forKey: .bought)
        try fields.encode(opened, forKey: .opened)
        try fields.encode(moved, forKey: .moved)
        try fields.encode(expires, forKey: .expires)
        try fields.encode(basis, forKey: .basis)
        try fields.encode(confirmed, forKey: .confirmed)
        try fields.encode(state, forKey: .state)
    }
}

extension Batch {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), created: row.next(), item: row.next(), name: row.next(), need: row.next(),
            amount: row.next(), left: row.next(), place: row.next(), at: row.next(), bought: row.next(),
            opened: row.next(), moved: row.next(), expires: row.next(), basis: row.next(),
            confirmed: row.next(), state: row.next(), endedAt: row.next())
    }
}

extension KnownItem {
    var shelfLife: ShelfLife { ShelfLife.of(name: name, category: category) }
}

extension Records {
    func batch(_ id: String) throws -> Batch? {
        try fetchAll(Batch.self, where: "id = \(id)").first
    }

    /// Each once. One that the server never had, as when its tick yielded, is passed over.
    func batches(_ ids: [String]) throws -> [Batch] {
        try Set(ids).sorted().compactMap(batch)
    }

    /// Oldest first.
    func stockedBatches(where condition: SQL = "true") throws -> [Batch] {
        try database.fetchAll(
            """
            SELECT \(Batch.columns) FROM batch INDEXED BY batch_stocked
            WHERE household = \(household) AND \(Batch.isStocked) AND \(condition) ORDER BY at, created, id
            """, Batch.init)
    }

    func stockedBatches(of item: ID<KnownItem>) throws -> [Batch] {
        try stockedBatches(where: "item = \(item)")
    }

    func endedBatches(of item: ID<KnownItem>, since milliseconds: Double = 0) throws -> [Batch] {
        try database.fetchAll(
            """
            SELECT \(Batch.columns) FROM batch INDEXED BY batch_by_item
            WHERE household = \(household) AND item = \(item) AND ended_at >= \(milliseconds)
            """, Batch.init)
    }
}

extension Transaction {
    func save(_ batch: Batch) throws {
        let lapsesAt = batch.daysToLapse.map { now.addingTimeInterval(Double(min($0, 36_500)) * 86_400) }
        try database.execute(
            """
            REPLACE INTO batch VALUES (\(household), \(batch.id), \(version), \(batch.created), \(batch.item),
                \(batch.name), \(batch.need), \(batch.amount), \(batch.left), \(batch.place), \(batch.at),
                \(batch.bought), \(batch.opened), \(batch.moved), \(batch.expires), \(batch.basis),
                \(batch.confirmed), \(batch.state), \(batch.endedAt), \(lapsesAt))
            """)
    }

    func end(_ batch: Batch, as state: Batch.State) throws {
        var batch = batch
        (batch.state, batch.endedAt) = (state, now)
        try save(batch)
    }
}
