import Foundation

/// The order in which a household walks one store, as a number for every item, seen or not.
///
///     route.position(of: Item(named: "kale")) < route.position(of: Item(named: "milk"))
public struct Route: Sendable {
    /// A known item, or the place for a shelf's items that were never seen.
    enum Stop {
        case item(String)
        case shelf(Shelf)
    }

    /// Stops are whole numbers. Never-seen items spread over this much room after their shelf's.
    private static let shelfRoom = 0.5

    private var items: [String: Double] = [:]
    /// Items that were named in a lesson which did not show their place, such as a burst at the till.
    private var guessed: Set<String> = []
    private var shelves: [Shelf: Double] = [:]
    /// The stop for names that the lexicon does not know.
    private var end: Double

    /// The route of a store where nothing has been learned: a typical walk, category by category.
    package init() {
        self.init(Lexicon.standard.shelves.map(Stop.shelf))
    }

    init(_ stops: [Stop], guessed: Set<String> = [], after old: Route? = nil) {
        self.guessed = guessed
        items.reserveCapacity(stops.count)
        let positions = Numbering.positions(keeping: stops.map { old?.position(of: $0) })
        for (stop, position) in zip(stops, positions) {
            switch stop {
            case .item(let key): items[key] = Double(position)
            case .shelf(let shelf): shelves[shelf] = Double(position)
            }
        }
        end = Double(positions.last ?? 0) + 1
    }

    /// A finite number that is lower for items that come earlier, whatever else is on the list.
    ///
    /// Only the order of positions has a meaning, and all of them may change with the next trip.
    public func position(of item: Item) -> Double {
        items[item.key] ?? stop(for: item.shelf) + Self.shelfRoom * alphabeticalShare(of: item.key)
    }

    /// The items in walking order.
    package func sorted(_ items: [Item]) -> [Item] {
        items.map { (position: position(of: $0), item: $0) }
            .sorted { ($0.position, $0.item.key) < ($1.position, $1.item.key) }
            .map(\.item)
    }

    /// Whether the item's place was learned from a tick or a drag, and is no guess from its shelf.
    package func knows(_ item: Item) -> Bool { items[item.key] != nil && !guessed.contains(item.key) }

    /// Restores a route, or gives nil if `snapshot` is damaged or from another version.
    package init?(snapshot: Data) {
        guard let route: Route = Snapshot.value(in: snapshot) else { return nil }
        self = route
    }

    package var snapshot: Data { Snapshot.data(of: self) }

    private func position(of stop: Stop) -> Double? {
        switch stop {
        case .item(let key): items[key]
        case .shelf(let shelf): shelves[shelf]
        }
    }

    /// A shelf that was not in the lexicon when the route was made goes by its closest relative.
    private func stop(for shelf: Shelf?) -> Double {
        guard let shelf else { return end }
        if let stop = shelves[shelf] { return stop }
        let closest = shelves.map { (Kinship($0.key, shelf), $0.value) }.max { $0 < $1 }
        guard let (kinship, stop) = closest, kinship != .unrelated else { return end }
        return stop
    }
}

// The learner's access to the positions of known items.
extension Route {
    /// In walking order.
    var knownKeys: [String] {
        items.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.map(\.key)
    }

    func knownPosition(of key: String) -> Double? { items[key] }

    mutating func setPosition(of key: String, to position: Double) { items[key] = position }

    /// Makes a never-seen item a stop of its own, where it is guessed to be.
    mutating func addStop(for item: Item) {
        guard items[item.key] == nil else { return }
        items[item.key] = position(of: item)
        guessed.insert(item.key)
    }

    mutating func remove(_ key: String) {
        items[key] = nil
        guessed.remove(key)
    }

    /// The position of the nearest known item on one side of `position`.
    func knownPosition(on side: Side, of position: Double) -> Double? {
        switch side {
        case .earlier: items.values.lazy.filter { $0 < position }.max()
        case .later: items.values.lazy.filter { $0 > position }.min()
        }
    }

    /// How far apart two items are. Their positions do not tell, since stops are not evenly numbered.
    func stops(between first: Item, and second: Item) -> Int {
        let (one, other) = (position(of: first), position(of: second))
        let range = min(one, other)..<max(one, other)
        return items.values.count(where: range.contains) + shelves.values.count(where: range.contains)
    }

    /// The same order, with a whole number for every stop again.
    var respaced: Route {
        Route(stops.map(\.stop), guessed: guessed)
    }

    private var stops: [(position: Double, stop: Stop)] {
        let known = knownKeys.map { (items[$0, default: end], Stop.item($0)) }
        let unseen = shelves.map { ($0.value, Stop.shelf($0.key)) }
        // The sort is stable, so a tie between an item and a shelf always falls the same way.
        return (known + unseen).sorted { $0.0 < $1.0 }
    }
}

extension Route: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        end = try reader.position()
        guessed = Set(try [String](from: &reader))
        for _ in 0..<(try reader.number()) {
            let position = try reader.position()
            if let shelf = try Shelf?(from: &reader) {
                shelves[shelf] = position
            } else {
                items[try reader.string()] = position
            }
        }
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(position: end)
        writer.write(guessed.sorted())
        writer.write(items.count + shelves.count)
        for (position, stop) in stops {
            writer.write(position: position)
            switch stop {
            case .shelf(let shelf): writer.write(Optional(shelf))
            case .item(let key):
                writer.write(Shelf?.none)
                writer.write(key)
            }
        }
    }
}

// Nearly all positions are small whole numbers, which need not take eight bytes.
extension SnapshotWriter {
    fileprivate mutating func write(position: Double) {
        if let whole = UInt16(exactly: position) { return write(Int(whole) + 1) }
        write(0)
        write(bits: position.bitPattern)
    }
}

extension SnapshotReader {
    fileprivate mutating func position() throws(DamagedSnapshot) -> Double {
        let whole = try number()
        let position = whole > 0 ? Double(whole - 1) : Double(bitPattern: try bits())
        guard position.isFinite else { throw DamagedSnapshot() }
        return position
    }
}
