import Foundation

/// Learns the order in which a household walks one store, from its trips and drags.
///
///     var learner = RouteLearner()
///     learner.learn(trip: [Check(kale, at: tenOClock), Check(milk, at: fivePastTen)])
///     learner.route.position(of: kale) < learner.route.position(of: milk)  // true
///
/// The same lessons always give the same route, and its memory is bounded however many there are.
/// `docs/route.md` explains the method.
public struct RouteLearner: Sendable {
    /// What kind of trips the store has seen, which decides what a quick one means.
    private enum Experience: Int, Snapshotted {
        /// Only quick ones: someone is trying the app, and means the order that they tick.
        case tried
        /// One at walking pace, so quick ticks are somebody catching up with the trolley.
        case walked
    }

    /// The order learned so far.
    public private(set) var route = Route()

    private var experience = Experience.tried
    private var map = StoreMap()
    private var precedence = Precedence()
    private var pins = Pins()

    /// A learner that knows only how stores are typically laid out.
    public init() {}

    /// Learns from one device's ticks on one visit.
    ///
    /// The order of `checks` is taken as true; their times only say how far apart things are.
    /// A trip of fewer than two different items teaches nothing.
    public mutating func learn(trip checks: [Check]) {
        let trip = Trip(checks)
        guard trip.ticks.count > 1 else { return }
        beginLesson(about: trip.ticks.map(\.item))
        let remedy = notePace(of: trip)
        let walk = experience == .tried ? trip.withoutTimes : trip.withoutTillBursts

        pins.review(walk.keys, against: route)
        let disputed = pins.misplaced(in: trip.keys, against: route)
        precedence.learn(trip.keys.filter { !disputed.contains($0) }, ifContradicted: remedy)
        map.learn(walk)
        rebuildRoute()
    }

    /// Learns that `item` was dropped between two lines. A neighbour is nil at an end of the list.
    ///
    /// The item takes its place at once and nothing else moves. It stays beside its neighbour until
    /// two trips in a row walk it elsewhere. If the route has the neighbours the other way round,
    /// the item follows `after`.
    public mutating func learn(drag item: Item, after: Item?, before: Item?) {
        let after = after?.key == item.key ? nil : after
        let before = before?.key == item.key ? nil : before
        guard let drop = Drop(of: item, after: after, before: before, in: route) else { return }

        let neighbours = [after, before].compactMap(\.self)
        place(item, at: drop, between: neighbours)
        beginLesson(about: neighbours + [item])
        map.move(item.key, beside: drop.neighbour.key)
        precedence.remove(item.key)
        pins.pin(item.key, to: drop.neighbour.key, on: drop.side)
    }

    /// Restores a learner, or gives nil if `snapshot` is damaged or from another version.
    package init?(snapshot: Data) {
        guard let learner: RouteLearner = Snapshot.value(in: snapshot) else { return nil }
        self = learner
    }

    /// All that the learner knows: one restored from this goes on exactly as this one would.
    package var snapshot: Data { Snapshot.data(of: self) }

    /// Adds a trip to the store's experience, and says what it deserves if it contradicts the past.
    private mutating func notePace(of trip: Trip) -> Precedence.Remedy {
        switch (experience, trip.isAtWalkingPace) {
        case (.tried, false): return .obeyTrip
        case (.tried, true):
            // Quick trips that never repeated one another may have been ticked at the till.
            if !precedence.isFirm { map.forgetPlaces() }
            experience = .walked
            return .replaceLinks
        case (.walked, false): return .ignoreTrip
        case (.walked, true): return .deferToMap
        }
    }

    private mutating func place(_ item: Item, at drop: Drop, between neighbours: [Item]) {
        // The item can hold on only to a neighbour that has a stop.
        for neighbour in neighbours { route.addStop(for: neighbour) }
        route.remove(item.key)
        let recent = Array(pins.keys.suffix(2))
        if drop.position(in: route, recentlyDragged: recent) == nil { route = route.respaced }
        if let position = drop.position(in: route, recentlyDragged: recent) {
            route.setPosition(of: item.key, to: position)
        }
    }

    private mutating func beginLesson(about items: [Item]) {
        map.beginLesson(about: items)
        let forgotten = map.forgetExcess()
        guard !forgotten.isEmpty else { return }
        precedence.forget(forgotten)
        pins.forget(forgotten)
        for key in forgotten { route.remove(key) }
    }

    /// The map proposes an order, trips that all agree correct it, and drags overrule both.
    private mutating func rebuildRoute() {
        let layout = Layout(map)
        let direction = precedence.direction(through: layout.keys) ?? map.usualDirection
        var order = precedence.enforced(on: direction.orient(layout.keys))
        if !pins.isEmpty {
            // A pinned item's links are newer than its drag and agree with it, so they hold too.
            order = precedence.enforced(on: pins.enforced(on: order, from: route))
        }
        let guessed = Set(map.unplacedKeys).subtracting(pins.keys + precedence.obeyedKeys)
        route = Route(layout.stops(along: order, running: direction), guessed: guessed, after: route)
    }
}

extension RouteLearner: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        experience = try reader.read()
        map = try reader.read()
        precedence = try reader.read()
        pins = try reader.read()
        route = try reader.read()
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(experience)
        writer.write(map)
        writer.write(precedence)
        writer.write(pins)
        writer.write(route)
    }
}
