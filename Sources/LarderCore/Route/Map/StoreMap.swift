/// Beliefs about where each item stands along the walk, and the recent trips that they rest on.
struct StoreMap: Sendable {
    /// More than a household buys in years. Past it, those unnamed for longest are forgotten.
    static let mostItems = 1_200
    private static let mostTrips = 24
    /// After each trip this many of the latest are read again, and this many older ones in turn.
    private static let latestReread = 3
    private static let olderReread = 2
    /// Beliefs are updated for the items of those trips, and for this many others in turn.
    private static let othersRefreshed = 50
    /// The logarithm of the odds that a trip runs the household's usual way.
    private static let usualWayLogOdds: Float = 1.5
    /// How exactly a drag places an item, as a share of the walk, and the doubt that remains.
    private static let dragSpread: Float = 0.02
    private static let dragDoubt: Float = 0.01

    /// In order of first sight, which gives every sum over them a fixed order.
    private(set) var items: [KnownItem] = []
    private var indexOfKey: [String: Int] = [:]
    private var trips: [RememberedTrip] = []
    /// The number of the current lesson. It is the map's only clock.
    private(set) var lesson = 0

    /// The way that most recent ticks ran.
    var usualDirection: Direction {
        let lead = trips.reduce(0) { $0 + ($1.direction == .forward ? 1 : -1) * $1.keys.count }
        return lead >= 0 ? .forward : .backward
    }

    /// The items that no lesson has left a clue about.
    var unplacedKeys: [String] { items.compactMap { $0.clues.isEmpty ? $0.key : nil } }

    /// Starts a lesson about `named`, adding those that are new.
    mutating func beginLesson(about named: [Item]) {
        lesson += 1
        for item in named {
            if let index = indexOfKey[item.key] {
                items[index].shelf = item.shelf
                items[index].lastLesson = lesson
            } else {
                indexOfKey[item.key] = items.count
                items.append(KnownItem(key: item.key, shelf: item.shelf, lastLesson: lesson))
            }
        }
    }

    /// Drops the items unnamed for longest if there are too many, and gives their keys.
    mutating func forgetExcess() -> Set<String> {
        guard items.count > Self.mostItems else { return [] }
        let byAge = items.indices.sorted { (items[$0].lastLesson, $0) < (items[$1].lastLesson, $1) }
        let forgotten = Set(byAge.dropLast(Self.mostItems).map { items[$0].key })
        items.removeAll { forgotten.contains($0.key) }
        indexItems()
        return forgotten
    }

    /// Learns from the trip that the current lesson is about.
    mutating func learn(_ trip: Trip) {
        if trip.ticks.count > 1 { add(trip) }
        let (priors, rereads) = (Priors(self), tripsToReread)
        let touched = Set(
            rereads.flatMap { trips[$0].keys }.compactMap { indexOfKey[$0] }
                + inTurn(Self.othersRefreshed, of: items.count))
        let itemPriors = items.indices.map { touched.contains($0) ? priors.prior(of: items[$0]) : nil }
        for index in rereads {
            let (direction, clues) = read(trips[index]) { itemPriors[$0] ?? .flat }
            trips[index].direction = direction
            for (item, clue) in clues { items[item].reviseClue(clue, from: trips[index].lesson) }
        }
        for case (let index, let prior?) in itemPriors.enumerated() { items[index].updateBelief(from: prior) }
    }

    /// Replaces all that was known about an item's place with the place of its new neighbour.
    mutating func move(_ key: String, beside neighbour: String) {
        guard let index = indexOfKey[key], let other = indexOfKey[neighbour] else { return }
        items[index].clues = []
        guard !items[other].clues.isEmpty else { return }
        let place = Histogram(around: items[other].belief.places.unpacked.peak, spread: Self.dragSpread)
            .adding(.flat, times: Self.dragDoubt)
        items[index].addClue(place, from: lesson)
        items[index].belief = Belief(place)
    }

    /// Forgets where everything is, but not what has been bought.
    mutating func forgetPlaces() {
        trips = []
        for index in items.indices { items[index].clues = [] }
    }

    private mutating func add(_ trip: Trip) {
        var new = RememberedTrip(
            lesson: lesson, keys: trip.keys, gaps: trip.ticks.map(\.gap), direction: .forward)
        let priors = Priors(self)
        let (direction, clues) = read(new) { priors.prior(of: items[$0]) }
        for (index, clue) in clues {
            let prior = priors.prior(of: items[index])
            items[index].addClue(clue, from: lesson)
            items[index].updateBelief(from: prior)
        }
        new.direction = direction
        trips = trips.suffix(Self.mostTrips - 1) + [new]
    }

    private var tripsToReread: [Int] {
        let older = max(0, trips.count - Self.latestReread)
        return inTurn(Self.olderReread, of: older) + (older..<trips.count)
    }

    /// This lesson's `share` of the indices below `count`, so that each comes round in time.
    private func inTurn(_ share: Int, of count: Int) -> [Int] {
        (0..<min(share, count)).map { (lesson % count * share + $0) % count }
    }

    /// Reads a trip both ways round, and gives the likelier way with a clue for each known item.
    private func read(_ trip: RememberedTrip, prior: (_ index: Int) -> Histogram)
        -> (Direction, [(index: Int, clue: Histogram)])
    {
        let indices = trip.keys.map { indexOfKey[$0] }
        let expected = indices.map { index in
            index.map { items[$0].place(from: prior($0), leavingOut: trip.lesson) } ?? .flat
        }
        let usual = Reading(gaps: trip.gaps, expected: expected, direction: usualDirection)
        let other = Reading(gaps: trip.gaps, expected: expected, direction: usual.direction.opposite)
        let best = other.logLikelihood > usual.logLikelihood + Self.usualWayLogOdds ? other : usual
        let clues = zip(indices, best.clues()).compactMap { index, clue in
            index.map { ($0, clue) }
        }
        return (best.direction, clues)
    }

    private mutating func indexItems() {
        indexOfKey = Dictionary(zip(items.map(\.key), items.indices)) { first, _ in first }
    }
}

extension StoreMap: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        lesson = try reader.number()
        items = try reader.read()
        trips = try reader.read()
        indexItems()
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(lesson)
        writer.write(items)
        writer.write(trips)
    }
}
