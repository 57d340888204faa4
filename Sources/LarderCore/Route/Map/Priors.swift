import Foundation

/// Where an item probably is, going only by where its shelf, aisle and category mates are.
struct Priors {
    /// The beliefs about some related items, added up.
    private struct Group {
        var sum = Histogram.flat * 0
        var count: Float = 0

        mutating func add(_ belief: Histogram) {
            sum = sum.adding(belief)
            count += 1
        }

        /// The members' places, spread by `reach`, with `wider` counting as `worth` more members.
        func guess(without own: Histogram?, reach: Float, wider: Histogram, worth: Float)
            -> Histogram
        {
            let others = count - (own == nil ? 0 : 1)
            guard others > 0 else { return wider }
            let places = own.map { sum.adding($0, times: -1) } ?? sum
            return places.smoothed(reach: reach).normalized
                .mixed(with: wider, share: worth / (worth + others))
        }
    }

    /// How far in places an item tends to be from a mate of each kind.
    private static let shelfReach: Float = 0.8
    private static let aisleReach: Float = 2
    private static let categoryReach: Float = 3
    /// How many mates it takes to outweigh the guess from the next wider group.
    private static let aisleWorth: Float = 0.7
    private static let categoryWorth: Float = 2
    private static let typicalWorth: Float = 1.5
    /// The share of items that are shelved oddly, or that the lexicon has wrong.
    private static let oddShare: Float = 0.15
    /// Crowded places are made less attractive, by this power of their crowding, to keep the map
    /// spread over the whole walk.
    private static let crowdingPower: Float = 0.5
    private static let crowdingReach: Float = 3
    /// Items imagined evenly along the walk, so that the first few do not make a crowd.
    private static let imaginedCrowd: Float = 10

    private var shelves: [Shelf: Group] = [:]
    private var aisles: [String: Group] = [:]
    private var categories: [Category: Group] = [:]
    private let room: Histogram

    init(_ items: [KnownItem]) {
        var crowd = Histogram.flat * Self.imaginedCrowd
        for item in items where !item.clues.isEmpty {
            let belief = item.belief.unpacked
            crowd = crowd.adding(belief)
            guard let shelf = item.shelf else { continue }
            shelves[shelf, default: Group()].add(belief)
            aisles[shelf.aisle, default: Group()].add(belief)
            categories[shelf.category, default: Group()].add(belief)
        }
        let crowding = crowd.smoothed(reach: Self.crowdingReach).weights
        let even = Histogram.flat.smoothed(reach: Self.crowdingReach).weights
        room = Histogram { pow(crowding[$0] / even[$0], -Self.crowdingPower) }
    }

    /// The prior of one of the items that these priors were made from. It has no say in its own.
    func prior(of item: KnownItem) -> Histogram {
        guard let shelf = item.shelf else { return room.normalized }
        let mates = place(of: shelf, without: item.clues.isEmpty ? nil : item.belief.unpacked)
        return (mates.mixed(with: .flat, share: Self.oddShare) * room).normalized
    }

    /// Where an item of this shelf that was never seen here is likely to be.
    func place(of shelf: Shelf, without own: Histogram? = nil) -> Histogram {
        var place = shelf.category.typicalPlace
        let levels = [
            (categories[shelf.category], Self.categoryReach, Self.typicalWorth),
            (aisles[shelf.aisle], Self.aisleReach, Self.categoryWorth),
            (shelves[shelf], Self.shelfReach, Self.aisleWorth),
        ]
        for case (let group?, let reach, let worth) in levels {
            place = group.guess(without: own, reach: reach, wider: place, worth: worth)
        }
        return place
    }
}
