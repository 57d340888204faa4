/// Turns the map's beliefs into one order of the known items and the lexicon's shelves.
struct Layout {
    private struct Spot {
        let key: String
        let shelf: Shelf?
        /// A share of the walk, in the map's direction.
        let place: Float

        /// Items that were never walked share a place, and keep the order they had before.
        func precedes(_ other: Spot) -> Bool {
            place != other.place ? place < other.place : (shelfRank, key) < (other.shelfRank, other.key)
        }

        private var shelfRank: Int { shelf.flatMap { shelfRanks[$0] } ?? .max }
    }

    /// The shelves that go just before and just after one known item.
    private struct Guests {
        var leading: [Route.Stop] = []
        var trailing: [Route.Stop] = []
        var leadingStrangers: [Route.Stop] = []
        var trailingStrangers: [Route.Stop] = []
    }

    /// A closer relative is worth going this much further from a shelf's peak, as a share of the walk.
    private static let kinshipWorth: Float = 0.04
    private static let shelfRanks = Dictionary(zip(Lexicon.standard.shelves, 0...)) { first, _ in first }

    /// In order of place.
    private let spots: [Spot]
    private let priors: Priors

    init(_ map: StoreMap) {
        let priors = Priors(map)
        self.priors = priors
        spots = map.items.map { item in
            let place =
                item.clues.isEmpty
                ? item.shelf.map { Self.peak(of: $0, in: priors) } ?? 1
                : item.belief.bestPlace
            return Spot(key: item.key, shelf: item.shelf, place: place)
        }
        .sorted { $0.precedes($1) }
    }

    /// The known items in the map's direction.
    var keys: [String] { spots.map(\.key) }

    /// The known items in their final `order`, with each shelf beside the relative that suits it best.
    func stops(along order: [String], running direction: Direction) -> [Route.Stop] {
        let guests = guestsByHost(running: direction)
        let categories = Dictionary(spots.map { ($0.key, $0.shelf?.category) }) { first, _ in first }
        var stops: [Route.Stop] = []
        // Shelves with no relative here wait for a change of category, so that they split none.
        var strangers: [Route.Stop] = []
        var previous: String?
        for key in order {
            let own = guests[key, default: Guests()]
            strangers += own.leadingStrangers
            if previous.map({ categories[$0] != categories[key] }) ?? true {
                stops += strangers
                strangers = []
            }
            stops += own.leading + [.item(key)] + own.trailing
            strangers += own.trailingStrangers
            previous = key
        }
        return stops + strangers
    }

    private func guestsByHost(running direction: Direction) -> [String: Guests] {
        let relatives = Dictionary(grouping: spots) { $0.shelf?.category }
        let shelves = Lexicon.standard.shelves.enumerated()
            .map { (place: Self.peak(of: $1, in: priors), rank: $0, shelf: $1) }
            .sorted { ($0.place, $0.rank) < ($1.place, $1.rank) }
        var guests: [String: Guests] = [:]
        for (place, _, shelf) in direction.orient(shelves) {
            let kin = relatives[shelf.category]
            guard let host = Self.host(for: shelf, at: place, among: kin ?? spots) else { continue }
            let list: WritableKeyPath<Guests, [Route.Stop]> =
                (place < host.place) == (direction == .forward)
                ? (kin == nil ? \.leadingStrangers : \.leading)
                : (kin == nil ? \.trailingStrangers : \.trailing)
            guests[host.key, default: Guests()][keyPath: list].append(.shelf(shelf))
        }
        return guests
    }

    private static func peak(of shelf: Shelf, in priors: Priors) -> Float {
        Belief.bestPlace(in: priors.place(of: shelf))
    }

    private static func host(for shelf: Shelf, at place: Float, among spots: [Spot]) -> Spot? {
        let distances = spots.indices.map { abs(spots[$0].place - place) }
        guard let nearest = distances.min() else { return nil }
        // No kinship makes up for being further than this, so most of a big store is never compared.
        let reach = nearest + kinshipWorth * Float(Kinship.shelf.rawValue - Kinship.category.rawValue)
        let merits = spots.indices.filter { distances[$0] <= reach }.map { index in
            (
                index,
                merit: kinshipWorth * Float(Kinship(spots[index].shelf, shelf).rawValue) - distances[index]
            )
        }
        return merits.max { $0.merit < $1.merit }.map { spots[$0.0] }
    }
}
