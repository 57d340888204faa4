import LarderCore

/// Where a store is. A phone compares it with its own position, which it never sends.
struct Location: Codable, Sendable {
    let latitude: Double
    let longitude: Double
}

/// Without a location, it forgets the store's.
struct LocateStore: Change {
    static let kind = "locateStore"
    let id: ID<Store>
    let location: Location?

    func perform(in transaction: Transaction) throws -> Outcome {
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
