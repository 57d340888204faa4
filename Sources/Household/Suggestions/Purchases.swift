import Foundation
import LarderCore
import SQLite

/// A trip, as what it bought. Every tick that was not taken back is a purchase.
package struct PastTrip: Encodable, Sendable {
    struct Purchase: Encodable {
        let item: ID<KnownItem>
        let name: String
        @Nullable var amount: String?
        /// In minor units: what was noted for it then, or else an estimate by the last price before.
        @Nullable var price: Int?
    }

    struct Spent: Encodable {
        let minor: Int
        let currency: Currency
        let unpriced: Int

        init?(on lines: [Purchase], in currency: Currency?) {
            let prices = lines.compactMap(\.price)
            guard let currency, !prices.isEmpty else { return nil }
            (minor, self.currency, unpriced) = (prices.reduce(0, +), currency, lines.count - prices.count)
        }
    }

    let id: ID<PastTrip>
    let store: ID<Store>
    let storeName: String
    let member: ID<Member>
    let at: Date
    var lines: [Purchase] = []
    @Nullable var spent: Spent?
}

package struct PastTrips: Encodable, Sendable {
    static let pageSize = 20

    let trips: [PastTrip]
    let more: Bool
}

/// An item, with how often and when it was bought.
package struct Habit: Encodable, Sendable {
    let item: ID<KnownItem>
    let name: String
    let category: Category
    var purchases = 0
    @Nullable var lastBought: Date?
    @Nullable var usualDays: Int?

    init(of known: KnownItem) {
        (item, name, category) = (known.id, known.name, known.category)
    }
}

extension Records {
    /// A trip's time is its last tick's, unless the device's clock ran ahead of the server's.
    static let tripTime: SQL = "min(trip.last_tick_at, trip.heard_at)"

    /// Each trip with each need that it ticked.
    static let purchases: SQL = """
        trip CROSS JOIN tick INDEXED BY tick_by_trip ON tick.household = trip.household AND tick.trip = trip.id
        CROSS JOIN need ON need.household = tick.household AND need.id = tick.need
        """

    private static let mostBoughtCount = 200

    /// Newest first, from the one after `last` on.
    package func pastTrips(before last: ID<PastTrip>?) throws -> PastTrips {
        let isEarlier: SQL =
            last.map {
                """
                (\(Self.tripTime), trip.created, trip.id) <
                    (SELECT \(Self.tripTime), created, id FROM trip WHERE household = \(household) AND id = \($0))
                """
            } ?? "true"
        let trips = try database.fetchAll(
            """
            SELECT trip.id, trip.store, store.name, trip.member, \(Self.tripTime)
            FROM trip CROSS JOIN store ON store.household = trip.household AND store.id = trip.store
            WHERE trip.household = \(household) AND \(isEarlier)
                AND EXISTS (SELECT 1 FROM tick INDEXED BY tick_by_trip WHERE household = \(household) AND trip = trip.id)
            ORDER BY 5 DESC, trip.created DESC, trip.id DESC LIMIT \(PastTrips.pageSize + 1)
            """
        ) {
            try PastTrip(
                id: $0.next(), store: $0.next(), storeName: $0.next(), member: $0.next(), at: $0.next())
        }
        let currency = try currency()
        let page = try trips.prefix(PastTrips.pageSize).map { trip in
            var trip = trip
            trip.lines = try purchases(on: trip, currency: currency)
            trip.spent = PastTrip.Spent(on: trip.lines, in: currency)
            return trip
        }
        return PastTrips(trips: page, more: trips.count > page.count)
    }

    /// By the number of trips that bought them.
    package func mostBought() throws -> [Habit] {
        let counts: [(item: ID<KnownItem>, trips: Int, last: Date)] = try database.fetchAll(
            """
            SELECT need.item, count(DISTINCT trip.id), max(\(Self.tripTime)) FROM \(Self.purchases)
            WHERE trip.household = \(household) GROUP BY 1 ORDER BY 2 DESC, 3 DESC, 1 LIMIT \(Self.mostBoughtCount)
            """
        ) { try ($0.next(), $0.next(), $0.next()) }
        return try counts.map { count in
            var habit = Habit(of: try item(count.item))
            (habit.purchases, habit.lastBought) = (count.trips, count.last)
            return habit
        }
    }

    /// One for each item, in the order of the ticks.
    private func purchases(on trip: PastTrip, currency: Currency?) throws -> [PastTrip.Purchase] {
        let ticks: [(need: Need, version: Int)] = try database.fetchAll(
            """
            SELECT \(Need.columns), ticked FROM (
                SELECT need.*, tick.created AS ticked FROM \(Self.purchases)
                WHERE trip.household = \(household) AND trip.id = \(trip.id))
            ORDER BY ticked, created
            """
        ) { try (Need(&$0), $0.next()) }
        var byItem = Dictionary(grouping: ticks.map(\.need), by: \.item)
        return try ticks.compactMap { first, version in
            guard let needs = byItem.removeValue(forKey: first.item) else { return nil }
            return PastTrip.Purchase(
                item: first.item, name: first.name, amount: Line.total(of: needs.map(\.amount)),
                price: try cost(of: needs, in: trip.store, currency: currency, before: version))
        }
    }
}
