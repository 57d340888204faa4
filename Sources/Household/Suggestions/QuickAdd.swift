import Foundation
import LarderCore
import SQLite

/// What the household is likely to need. It depends on the hour, so it is worked out on each call and
/// is no synced row.
package struct QuickAdd {
    private static let mostSuggestions = 60
    /// A household that has bought fewer different things than this is also offered staples.
    private static let itemsToOutgrowStaples = 30

    private struct Purchase {
        let trip: String
        let list: ID<ShoppingList>
        let at: Date
        let item: String
    }

    private let records: Records
    private let store: Store
    /// Best first, including what is on the list or dismissed.
    package let all: [Habit]

    package init(for store: Store, at now: Date, in records: Records) throws {
        self.records = records
        self.store = store
        let purchases = try Self.purchases(since: now - PurchaseHistory.span, in: records)
        let ranked = try PurchaseHistory(Self.baskets(of: purchases, for: store.list))
            .suggestions(at: now, limit: Self.mostSuggestions).compactMap {
                try Self.habit(for: $0, in: records)
            }
        let staples = try Self.staples(besides: Set(purchases.map(\.item)), in: records)
        all = Array((ranked + staples).prefix(Self.mostSuggestions))
    }

    /// Those that are neither on the list nor dismissed.
    package func offered() throws -> [Habit] {
        let dismissed = try records.fetchAll(Dismissal.self, where: "state = \(Dismissal.State.dismissed)")
        let hidden = Set(try records.openNeeds(on: store.list).map(\.item) + dismissed.map(\.id))
        return all.filter { !hidden.contains($0.item) }
    }

    private static func purchases(since start: Date, in records: Records) throws -> [Purchase] {
        try records.database.fetchAll(
            """
            SELECT trip.id, store.list, \(Records.tripTime), need.item FROM \(Records.purchases)
            CROSS JOIN store ON store.household = trip.household AND store.id = trip.store
            WHERE trip.household = \(records.household) AND \(Records.tripTime) >= \(start)
            """
        ) { try Purchase(trip: $0.next(), list: $0.next(), at: $0.next(), item: $0.next()) }
    }

    /// Once a list has been shopped, it is offered only what was bought from it, so that the hardware
    /// store suggests no milk. Buying those things elsewhere still counts.
    private static func baskets(of purchases: [Purchase], for list: ID<ShoppingList>) -> [Basket] {
        let own = Set(purchases.lazy.filter { $0.list == list }.map(\.item))
        return Dictionary(grouping: purchases.filter { own.isEmpty || own.contains($0.item) }, by: \.trip)
            .map { Basket(at: $1[0].at, keys: $1.map(\.item)) }
    }

    private static func habit(for suggestion: Suggestion, in records: Records) throws -> Habit? {
        guard let item = try ID<KnownItem>(rawValue: suggestion.key).flatMap(records.fetch) else {
            return nil
        }
        var habit = Habit(of: item)
        habit.purchases = suggestion.purchases
        (habit.lastBought, habit.usualDays) = (suggestion.lastBought, suggestion.usualDays)
        return habit
    }

    private static func staples(besides bought: Set<String>, in records: Records) throws -> [Habit] {
        guard bought.count < itemsToOutgrowStaples else { return [] }
        var seen = bought
        return try Staples.names.map { try records.lineage(ofName: $0).last ?? KnownItem(named: $0) }
            .filter { seen.insert($0.id.rawValue).inserted }.map(Habit.init)
    }
}
