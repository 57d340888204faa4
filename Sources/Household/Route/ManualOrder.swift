/// The places of a store that only drags reorder.
struct ManualOrder {
    private(set) var positions: [ID<KnownItem>: Double]
    private var end: Double

    init(_ places: [Place]) {
        positions = Dictionary(places.map { ($0.item, $0.position) }) { first, _ in first }
        end = positions.values.max() ?? 0
    }

    /// An item that has no place yet goes to the end.
    mutating func position(of item: ID<KnownItem>) -> Double {
        if let position = positions[item] { return position }
        end += 1
        positions[item] = end
        return end
    }

    /// Moves the one item, unless the gap that it goes into is too small to halve.
    mutating func follow(_ drag: Drag) {
        var order = positions.filter { $0.key != drag.item }.sorted {
            ($0.value, $0.key) < ($1.value, $1.key)
        }
        let after = order.firstIndex { $0.key == drag.after }.map { $0 + 1 }
        guard let index = after ?? order.firstIndex(where: { $0.key == drag.before }) else { return }
        let lower = index > 0 ? order[index - 1].value : order[index].value - 2
        let upper = index < order.count ? order[index].value : lower + 2
        let middle = (lower + upper) / 2
        positions[drag.item] = middle
        if middle <= lower || middle >= upper {
            order.insert((drag.item, middle), at: index)
            for (rank, place) in order.enumerated() { positions[place.key] = Double(rank) }
        }
        end = positions.values.max() ?? 0
    }
}
