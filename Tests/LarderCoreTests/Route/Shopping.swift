import Foundation

@testable import LarderCore

/// Seconds between ticks.
enum Pace: Double, CaseIterable {
    case script = 0.002
    case kitchenTable = 1
    case walking = 30
}

func items(_ names: String) -> [Item] {
    names.split(separator: ", ").map { Item(named: String($0)) }
}

/// Items that the lexicon says nothing about.
func unknownItems(_ count: Int, prefix: String = "thing") -> [Item] {
    (0..<count).map { Item(key: "\(prefix) \($0)", shelf: nil) }
}

/// A week's list, in an order that no typical store has.
let weeklyWalk = items(
    """
    milk, butter, cheddar, eggs, dish soap, bleach, shampoo, toothpaste, coffee, cereal, \
    frozen peas, ice cream, pasta, rice, olive oil, flour, sugar, chips, cookies, soda, \
    bread, bagels, chicken breast, bacon, salmon, onions, carrots, lettuce, bananas, apples
    """)

extension RouteLearner {
    mutating func walk(_ items: [Item], at pace: Pace = .walking, times: Int = 1) {
        for _ in 0..<times { walk(items, gaps: items.map { _ in pace.rawValue }) }
    }

    /// Ticks each item after its gap.
    mutating func walk(_ items: [Item], gaps: [Double]) {
        var time = Date(timeIntervalSince1970: 1_800_000_000)
        learn(
            trip: zip(items, gaps).map { item, gap in
                time += gap
                return Check(item, at: time)
            })
    }

    /// Walks `items` with a different pair of neighbours swapped each time, so that no two trips agree.
    mutating func walkWithSlips(_ items: [Item], times: Int) {
        for trip in 0..<times {
            var order = items
            let slip = trip * 7 % (items.count - 1)
            order.swapAt(slip, slip + 1)
            walk(order)
        }
    }

    func gives(_ order: [Item]) -> Bool {
        let positions = order.map(route.position)
        return zip(positions, positions.dropFirst()).allSatisfy { $0 < $1 }
    }

    /// The share of pairs that the route has in the same order.
    func agreement(with order: [Item]) -> Double {
        let positions = order.map(route.position)
        let right = positions.indices.map { index in positions[..<index].count { $0 < positions[index] } }
        return Double(right.reduce(0, +)) / Double(order.count * (order.count - 1) / 2)
    }

    /// The lines next to `item` when it is added to `list`.
    func neighbours(of item: Item, in list: [Item]) -> [Item] {
        let position = route.position(of: item)
        let sorted = route.sorted(list.filter { $0 != item })
        let after = sorted.last { route.position(of: $0) < position }
        let before = sorted.first { route.position(of: $0) > position }
        return [after, before].compactMap(\.self)
    }
}
