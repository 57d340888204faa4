import Foundation

/// Where an item probably is, going only by where its shelf, aisle and category mates are.
struct Priors {
    /// An item's belief, and how much say it has in where its mates are.
    private struct Vote {
        let belief: Histogram
        let weight: Float
    }

    /// The votes of some related items, added up.
    private struct Group {
        var sum = Histogram.zero
        var weight: Float = 0
        var count = 0

        mutating func add(_ vote: Vote) {
            sum.add(vote.belief, times: vote.weight)
            weight += vote.weight
            count += 1
        }

        mutating func add(_ group: Group) {
            sum.add(group.sum)
            weight += group.weight
            count += group.count
        }

        /// The members' places, spread by `reach`, with `wider` counting as `worth` more members.
        func guess(without own: Vote?, reach: Float, wider: Histogram, worth: Float) -> Histogram {
            guard count > (own == nil ? 0 : 1) else { return wider }
            let places = own.map { sum.adding($0.belief, times: -$0.weight) } ?? sum
            return places.smoothed(reach: reach).normalized()
                .mixed(with: wider, share: worth / (worth + weight - (own?.weight ?? 0)))
        }
    }

    /// A vote fades over this many lessons to `staleWeight`, so that a moved shelf is soon followed.
    private static let freshLessons: Float = 8
    private static let staleWeight: Float = 0.3
    /// How far in places an item tends to be from a mate of each kind.
    private static let shelfReach: Float = 0.8
    private static let aisleReach: Float = 2
    private static let categoryReach: Float = 3.7
    /// How many mates it takes to outweigh the guess from the next wider group.
    private static let aisleWorth: Float = 0.5
    private static let categoryWorth: Float = 1.7
    private static let typicalWorth: Float = 1.2
    /// The share of items that are shelved oddly, or that the lexicon has wrong.
    private static let oddShare: Float = 0.15
    /// Crowded places are made less attractive, by this power of their crowding, to keep the map
    /// spread over the whole walk.
    private static let crowdingPower: Float = 0.6
    private static let crowdingReach: Float = 2.5
    /// Items imagined evenly along the walk, so that the first few do not make a crowd.
    private static let imaginedCrowd: Float = 10

    private var shelves: [Shelf: Group] = [:]
    private var aisles: [String: Group] = [:]
    private var categories: [Category: Group] = [:]
    private let room: Histogram
    private let lesson: Int

    init(_ map: StoreMap) {
        lesson = map.lesson
        var crowd = Histogram.flat * Self.imaginedCrowd
        // Sums of floats depend on their order, so the shelves are listed in a fixed one.
        var seen: [Shelf] = []
        for item in map.items {
            guard let vote = Self.vote(of: item, at: lesson) else { continue }
            crowd.add(vote.belief)
            guard let shelf = item.shelf else { continue }
            func firstOfShelf() -> Group {
                seen.append(shelf)
                return Group()
            }
            shelves[shelf, default: firstOfShelf()].add(vote)
        }
        for shelf in seen {
            guard let group = shelves[shelf] else { continue }
            aisles[shelf.aisle, default: Group()].add(group)
            categories[shelf.category, default: Group()].add(group)
        }
        let crowding = crowd.smoothed(reach: Self.crowdingReach).weights
        let even = Histogram.flat.smoothed(reach: Self.crowdingReach).weights
        room = Histogram { pow(crowding[$0] / even[$0], -Self.crowdingPower) }
    }

    /// The prior of one of the items that these priors were made from. It has no say in its own.
    func prior(of item: KnownItem) -> Histogram {
        guard let shelf = item.shelf else { return room.normalized() }
        let mates = place(of: shelf, without: Self.vote(of: item, at: lesson))
        return (mates.mixed(with: .flat, share: Self.oddShare) * room).normalized()
    }

    /// Where an item of this shelf that was never seen here is likely to be.
    func place(of shelf: Shelf) -> Histogram { place(of: shelf, without: nil) }

    private static func vote(of item: KnownItem, at lesson: Int) -> Vote? {
        guard let latest = item.clues.last else { return nil }
        let freshness = exp(-Float(max(0, lesson - latest.lesson)) / freshLessons)
        return Vote(belief: item.belief.places.unpacked, weight: staleWeight + (1 - staleWeight) * freshness)
    }

    private func place(of shelf: Shelf, without own: Vote?) -> Histogram {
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
