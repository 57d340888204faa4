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

    private var pins: [Pin] = []

    mutating func pin(_ key: String, to side: Side) {
        pins.removeAll { $0.key == key }
        pins.append(Pin(key: key, side: side))
    }

    mutating func keep(where isKept: (_ key: String) -> Bool) {
        pins.removeAll { !isKept($0.key) }
    }

    /// Lets go of the items that trips keep walking somewhere other than where `route` has them.
    mutating func review(_ trip: Trip, against route: Route) {
        guard !pins.isEmpty else { return }
        let walked = trip.keys.compactMap(route.knownPosition)
        let direction = Self.direction(of: walked)
        let positions = direction.orient(walked)
        for index in pins.indices {
            guard positions.count > 1, let own = route.knownPosition(of: pins[index].key),
                let rank = positions.firstIndex(of: own)
            else { continue }
            let isInPlace = positions.count { $0 < own } == rank
            pins[index].strikes = isInPlace ? 0 : pins[index].strikes + 1
        }
        pins.removeAll { $0.strikes >= Self.strikesToGiveWay }
    }

    /// `order`, with each pinned item back beside the unpinned one that it was by in `route`.
    func enforced(on order: [String], from route: Route) -> [String] {
        guard !pins.isEmpty else { return order }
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
