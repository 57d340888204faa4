import SQLite

/// A store's shared route, or the one that a member keeps there for themselves.
struct RouteID: Hashable {
    let store: ID<Store>
    var owner: ID<Member>?

    var text: String { store.rawValue + ownerSuffix }
    var ownerSuffix: String { owner.map { "/\($0.rawValue)" } ?? "" }
}

/// How many trips a member's own route was learned from. The store's row says it for the shared route.
struct OwnRoute: StoredRow {
    static let type = "ownRoute"
    static let table: SQL = "own_route"
    static let columns: SQL = "id, trips"

    let id: String
    let trips: Int

    init(_ row: inout Row) throws {
        id = try row.next()
        trips = try row.next()
    }
}

extension Records {
    /// The route that a member sees and teaches in a store.
    func route(in store: ID<Store>, for member: ID<Member>?) throws -> RouteID {
        let isOwn = try member.flatMap(fetch)?.ownRoute == true && fetch(store)?.ordering != .manual
        return RouteID(store: store, owner: isOwn ? member : nil)
    }

    /// Every route of a store that somebody uses, or would if the store were not ordered by hand.
    func routes(in store: ID<Store>) throws -> [RouteID] {
        try [RouteID(store: store)]
            + fetchAll(Member.self, where: "own_route_version IS NOT NULL AND state = \(Member.State.active)")
            .map { RouteID(store: store, owner: $0.id) }
    }

    /// The condition on `trip` or `drag` for the lessons of a route, given the column that dates them.
    ///
    /// An own route is learned from all that its owner did. Where they had not shopped before they
    /// chose it, it starts from what the shared route knew then.
    func teaches(_ route: RouteID, datedBy version: SQL) throws -> SQL {
        let inStore: SQL =
            "household = \(household) AND store = \(route.store) AND \(version) > \(try start(of: route))"
        guard let owner = route.owner else { return "\(inStore) AND owner IS NULL" }
        let sharedUntil = try database.fetchOne(
            Int?.self,
            """
            SELECT own_route_version FROM member WHERE household = \(household) AND id = \(owner) AND NOT EXISTS (
                SELECT 1 FROM trip WHERE household = \(household) AND store = \(route.store) AND member = \(owner)
                    AND learned < own_route_version)
            """)
        return
            "\(inStore) AND (member = \(owner) OR owner IS NULL AND \(version) < \((sharedUntil ?? nil) ?? 0))"
    }

    func countTrips(of route: RouteID, from version: Int = 0) throws -> Int {
        try database.fetchOne(
            Int.self,
            "SELECT count(*) FROM trip WHERE \(teaches(route, datedBy: "learned")) AND learned >= \(version)")
            ?? 0
    }
}
