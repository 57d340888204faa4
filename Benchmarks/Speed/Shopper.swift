import Foundation
import LarderCore
import TestSupport

/// A simulated household that buys 30 items a trip, up to three of them for the first time.
struct Shopper {
    /// How long it goes on trying things.
    enum Taste: CaseIterable {
        case settled, curious

        var mostTried: Int { self == .settled ? 300 : .max }
    }

    private static let listLength = 30
    private static let newEachTrip = 3

    private var random = SeededRandom(seed: 1)
    /// Everything that it could buy, in the order of trying.
    let range: [Item]
    private let placeOfShelf: [Shelf?: Double]
    private var tried = listLength
    private var clock = Date(timeIntervalSince1970: 1_800_000_000)

    init(_ taste: Taste) {
        var (random, seen) = (random, Set<Item>())
        let items = Lexicon.completions.map(Item.init(named:)).filter { seen.insert($0).inserted }
        let places = items.map { ($0.shelf, Double.random(in: 0...1, using: &random)) }
        placeOfShelf = Dictionary(places) { first, _ in first }
        range = Array(items.shuffled(using: &random).prefix(taste.mostTried))
    }

    /// The next trip's ticks, two days after the last. Neighbours often swap, as they do in a store.
    mutating func nextTrip() -> [(item: Item, time: Date)] {
        let items = nextList()
        let places = items.map {
            placeOfShelf[$0.shelf, default: 1] + Double.random(in: 0...0.03, using: &random)
        }
        clock += 2 * 86_400
        return zip(places, items).sorted { $0.0 < $1.0 }.map { _, item in
            clock += Double.random(in: 8...60, using: &random)
            return (item, clock)
        }
    }

    /// Whatever runs out soonest is bought, and an old favourite tends to run out sooner.
    private mutating func nextList() -> [Item] {
        let known = range.prefix(tried)
        let new = range.dropFirst(tried).prefix(Self.newEachTrip)
        tried += new.count
        let waits = known.indices.map { rank in
            -log(Double.random(in: 0...1, using: &random)) * Double(rank + 3)
        }
        return zip(waits, known).sorted { $0.0 < $1.0 }.prefix(Self.listLength - new.count).map(\.1) + new
    }
}
