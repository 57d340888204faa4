/// Turns the map's beliefs into one order of the known items and the lexicon's shelves.
struct Layout {
    private struct Spot {
        let key: String
        let shelf: Shelf?
        /// A share of the walk, in the map's direction.
        let place: Float
    }

    /// Beliefs are smoothed by this many places before their peak is taken, because being nearly
    /// right saves nearly as much walking as being right.
    private static let itemTolerance: Float = 2
    private static let shelfTolerance: Float = 2
    /// A shelf goes right beside a mate that is within this share of the walk from its peak.
    private static let mateRadius: Float = 0.05

    /// In order of place.
    private let spots: [Spot]
    private let priors: Priors

    init(_ map: StoreMap) {
        let priors = Priors(map.items)
        self.priors = priors
        spots = map.items.map { item in
            let place =
                item.clues.isEmpty
                ? item.shelf.map { Self.peak(of: $0, in: priors) } ?? 1
                : item.belief.unpacked.smoothed(reach: Self.itemTolerance).peak
            return Spot(key: item.key, shelf: item.shelf, place: place)
        }
        .sorted { ($0.place, $0.key) < ($1.place, $1.key) }
    }

    /// The known items in the map's direction.
    var keys: [String] { spots.map(\.key) }

    /// The known items in their final `order`, with every shelf beside the item that it goes with.
    func stops(along order: [String], running direction: Direction) -> [Route.Stop] {
        var leading: [String: [Route.Stop]] = [:]
        var trailing: [String: [Route.Stop]] = [:]
        let shelves = Lexicon.standard.shelves.enumerated()
            .map { (place: Self.peak(of: $1, in: priors), rank: $0, shelf: $1) }
            .sorted { ($0.place, $0.rank) < ($1.place, $1.rank) }
        for (place, _, shelf) in direction.orient(shelves) {
            guard let host = host(for: shelf, at: place) else { continue }
            if (place < host.place) == (direction == .forward) {
                leading[host.key, default: []].append(.shelf(shelf))
            } else {
                trailing[host.key, default: []].append(.shelf(shelf))
            }
        }
        return order.flatMap { leading[$0, default: []] + [.item($0)] + trailing[$0, default: []] }
    }

    private static func peak(of shelf: Shelf, in priors: Priors) -> Float {
        priors.place(of: shelf).smoothed(reach: shelfTolerance).peak
    }

    /// The closest relative near `place`, or failing that the nearest item of any kind.
    private func host(for shelf: Shelf, at place: Float) -> Spot? {
        let start = max(0, firstSpot(from: place - Self.mateRadius) - 1)
        let end = min(spots.count, firstSpot(from: place + Self.mateRadius) + 1)
        let candidates = spots[start..<end].map { spot in
            let distance = abs(spot.place - place)
            let kinship = distance <= Self.mateRadius ? Kinship(spot.shelf, shelf) : .unrelated
            return (spot: spot, merit: (kinship, -distance))
        }
        return candidates.max { $0.merit < $1.merit }?.spot
    }

    private func firstSpot(from place: Float) -> Int {
        var (low, high) = (0, spots.count)
        while low < high {
            let middle = (low + high) / 2
            if spots[middle].place < place { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
