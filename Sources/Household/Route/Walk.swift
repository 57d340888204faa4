import SQLite

/// Every item of the household, in the order in which the viewer walks a store.
package struct Walk: Encodable, Sendable {
    struct Stop: Encodable {
        let item: ItemSummary
        /// Whether it stands where its shelf suggests, since nobody has ticked or dragged it here.
        let guess: Bool
    }

    let own: Bool
    let trips: Int
    let stops: [Stop]
}

extension Records {
    package func walk(through store: Store) throws -> Walk {
        let route = try route(in: store.id, for: viewer)
        let placed = try fetchAll(KnownItem.self, where: "state = \(KnownItem.State.known)").compactMap {
            item in
            try place(of: item.id, on: route).map { (item: item, place: $0) }
        }
        let stops = placed.sorted { ($0.place.position, $0.item.id) < ($1.place.position, $1.item.id) }.map {
            Walk.Stop(
                item: ItemSummary($0.item), guess: store.ordering == .learned && $0.place.basis == .guessed)
        }
        return Walk(own: route.owner != nil, trips: try countTrips(of: route), stops: stops)
    }
}
