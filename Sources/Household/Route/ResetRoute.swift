import SQLite

/// Starts the route that a member uses in a store afresh. Its trips stay, as purchases.
package struct ResetRoute: Change {
    package static let kind = "resetRoute"
    let store: ID<Store>

    package init(in store: ID<Store>) {
        self.store = store
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let store = try transaction.records.store(store)
        let route = try transaction.records.route(in: store.id, for: transaction.device?.member)
        try transaction.database.execute(
            """
            INSERT INTO route_reset
            VALUES (\(transaction.household), \(transaction.entry.id), \(transaction.version), \(route.text))
            """)
        try transaction.forget(route)
        try transaction.publish(route)
        if store.ordering == .manual {
            let typical = try transaction.route(route)
            let items = try transaction.records.fetchAll(KnownItem.self, where: "true")
            try transaction.setPositions(
                Dictionary(items.map { ($0.id, typical.position(of: $0.item)) }) { first, _ in first },
                on: route)
        }
        return .applied
    }
}

extension Records {
    /// The version at which a route was last reset, or 0.
    func start(of route: RouteID) throws -> Int {
        try database.fetchOne(
            Int.self,
            "SELECT coalesce(max(created), 0) FROM route_reset WHERE household = \(household) AND route = \(route.text)"
        ) ?? 0
    }
}
