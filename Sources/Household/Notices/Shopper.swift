import Foundation
import SQLite

/// A member who is in a store.
struct Shopper: Codable {
    let member: ID<Member>
    let store: ID<Store>
}

extension Records {
    /// Whoever is shopping from this list, each with the store that they were last heard from.
    ///
    /// A trip counts only if a browser makes it, since a program's ticks say nothing of where anybody is. Its
    /// last tick must be recent by both clocks, or a phone that syncs at home would be shopping. And it must
    /// have a ticked line left, since unticking something opens a trip again after "Done".
    func shoppers(from list: ID<ShoppingList>, at now: Date) throws -> [ID<Member>: Store] {
        let recently = now - Trip.idleTime
        let signs = try database.fetchAll(
            """
            SELECT d.member, a.store, a.announced_at AS time FROM device d
            CROSS JOIN announcement a ON a.device = d.id
            WHERE d.household = \(household) AND a.ends_at > \(now)
            UNION ALL
            SELECT d.member, t.store, t.heard_at FROM trip t INDEXED BY trip_open
            CROSS JOIN device d ON d.id = t.device AND d.household = t.household
            WHERE t.household = \(household) AND t.state = 'open' AND t.heard_at > \(recently)
                AND t.last_tick_at > \(recently) AND d.kind = \(Device.Kind.browser) AND EXISTS (
                    SELECT 1 FROM tick INDEXED BY tick_by_trip
                    CROSS JOIN need ON need.household = tick.household AND need.id = tick.need
                    WHERE tick.household = t.household AND tick.trip = t.id AND need.state = 'checked')
            ORDER BY time
            """
        ) { try Shopper(member: $0.next(), store: $0.next()) }
        var stores: [ID<Member>: Store] = [:]
        for sign in signs {
            if let store = try fetch(sign.store), store.state == .open, store.list == list {
                stores[sign.member] = store
            }
        }
        return stores
    }
}
