/// Which of its two neighbours a dragged item holds on to.
enum Side: Int, Sendable, Snapshotted {
    case earlier, later
}

/// Dragged items, each held beside its neighbour however the map shifts.
struct Pins: Sendable {
    fileprivate struct Pin {
        let key: String
        let side: Side
        /// Trips in a row that walked the item somewhere else.
        var strikes = 0
    }

    /// One trip may be a slip; two in a row are a habit.
    private static let strikesToGiveWay = 2

    /// Oldest first.
    private var pins: [Pin] = []

    var isEmpty: Bool { pins.isEmpty }

    /// In the order dragged.
    var keys: [String] { pins.map(\.key) }

    /// An item pinned to a pinned neighbour holds on to whatever that one does.
    mutating func pin(_ key: String, to neighbour: String, on side: Side) {
        pins.removeAll { $0.key == key }
        pins.append(Pin(key: key, side: pins.first { $0.key == neighbour }?.side ?? side))
    }

    mutating func forget(_ keys: Set<String>) {
        pins.removeAll { keys.contains($0.key) }
    }

    /// The pinned items that `trip` walked somewhere other than where `route` has them.
    func misplaced(in trip: [String], against route: Route) -> Set<String> {
        let walked = trip.compactMap(route.knownPosition)
        let positions = Self.direction(of: walked).orient(walked)
        let misplaced = pins.filter { pin in
            guard let own = route.knownPosition(of: pin.key), let rank = positions.firstIndex(of: own)
            else { return false }
            // Another item's slip can upset either test, but seldom both.
            let hasRightRank = positions.count { $0 < own } == rank
            let previous = positions[..<rank].last ?? -.infinity
            let next = positions[(rank + 1)...].first ?? .infinity
            return !hasRightRank && !(previous < own && own < next)
        }
        return Set(misplaced.map(\.key))
    }

    /// Lets go of the items that trips keep walking elsewhere.
    mutating func review(_ trip: [String], against route: Route) {
        let (walked, misplaced) = (Set(trip), misplaced(in: trip, against: route))
        for index in pins.indices where walked.contains(pins[index].key) {
            pins[index].strikes = misplaced.contains(pins[index].key) ? pins[index].strikes + 1 : 0
        }
        pins.removeAll { $0.strikes >= Self.strikesToGiveWay }
    }

    /// `order`, with each pinned item back beside the unpinned one that it was by in `route`.
    func enforced(on order: [String], from route: Route) -> [String] {
        let sides = Dictionary(pins.map { ($0.key, $0.side) }) { first, _ in first }
        var leading: [String: [String]] = [:]
        var trailing: [String: [String]] = [:]
        var host: String?
        var run: [String] = []
        let present = Set(order)
        for key in route.knownKeys where present.contains(key) {
            guard sides[key] == nil else {
                run.append(key)
                continue
            }
            // A run of pinned items parts after the last one that holds on to an earlier item.
            let cut = run.lastIndex { sides[$0] == .earlier }.map { $0 + 1 } ?? 0
            if let host { trailing[host] = Array(run[..<cut]) }
            leading[key] = host == nil ? run : Array(run[cut...])
            (host, run) = (key, [])
        }
        let unpinned = order.filter { sides[$0] == nil }
        guard let host else { return run + unpinned }
        trailing[host] = run
        return unpinned.flatMap { leading[$0, default: []] + [$0] + trailing[$0, default: []] }
    }

    /// Backward only if a trip of some length clearly ran against the route.
    private static func direction(of positions: [Double]) -> Direction {
        let steps = zip(positions, positions.dropFirst())
        let backward = steps.count { $0 > $1 }
        return backward >= 3 && backward * 3 >= positions.count * 2 ? .backward : .forward
    }
}

extension Pins: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) { pins = try reader.read() }
    func write(to writer: inout SnapshotWriter) { writer.write(pins) }
}

extension Pins.Pin: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        self.init(key: try reader.read(), side: try reader.read(), strikes: try reader.number())
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(key)
        writer.write(side)
        writer.write(strikes)
    }
}
