import Foundation
import LarderCore

/// The routes that were last used, since each new item is placed by one. One is given out only for the
/// very bytes that it was read from, so none can be stale.
enum DecodedRoutes {
    private struct Key: Hashable {
        let household: HouseholdID
        let route: RouteID
    }

    /// About how much more memory a route takes than its snapshot.
    private static let growth = 8
    private static let recent = BoundedCache<Key, (snapshot: Data, route: Route)>(bytes: 24 << 20)

    /// Nil if the snapshot is damaged or from another version.
    static func route(_ id: RouteID, of household: HouseholdID, in snapshot: Data) -> Route? {
        if let known = recent.value(for: Key(household: household, route: id)), known.snapshot == snapshot {
            return known.route
        }
        guard let route = Route(snapshot: snapshot) else { return nil }
        keep(route, as: id, of: household, from: snapshot)
        return route
    }

    static func keep(_ route: Route, as id: RouteID, of household: HouseholdID, from snapshot: Data) {
        recent.keep(
            (snapshot, route), bytes: snapshot.count * growth, for: Key(household: household, route: id))
    }
}
