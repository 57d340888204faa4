import LarderCore

/// Where a store is. A phone compares it with its own position, which it never sends.
package struct Location: Codable, Sendable {
    let latitude: Double
    let longitude: Double
}

/// Without a location, it forgets the store's.
package struct LocateStore: Change {
    package static let kind = "locateStore"
    let id: ID<Store>
    let location: Location?

    package init(id: ID<Store>, location: Location?) {
        (self.id, self.location) = (id, location)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        if let location, abs(location.latitude) > 90 || abs(location.longitude) > 180 {
            throw Problem(
                code: "invalid_field", cause: "That location is not on Earth.",
                remedy: "Give a latitude of up to 90 degrees and a longitude of up to 180.")
        }
        var store = try transaction.records.store(id)
        store.location = location
        try transaction.save(store)
        return .applied
    }
}
