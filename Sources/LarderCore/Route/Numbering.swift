/// Gives a new order of stops rising whole numbers, and as many as it can the number that they had.
///
/// A position that stays need not be written or sent to phones again, and a trip moves few of a store's items.
enum Numbering {
    /// The room left between stops, for those that come later.
    private static let spacing = 16
    /// Past this, numbers would take more bytes in a snapshot, and leave a `Double` too few digits for names.
    private static let highest = Int(UInt16.max) - 2

    /// `old` has each stop's last position, if it had one.
    static func positions(keeping old: [Double?]) -> [Int] {
        var positions: [Int] = []
        for (index, position) in anchors(among: old) {
            let (last, between) = (positions.last ?? -1, index - positions.count)
            positions += (0..<between).map { last + (position - last) * ($0 + 1) / (between + 1) }
            positions.append(position)
        }
        while positions.count < old.count { positions.append((positions.last ?? 0) + spacing) }
        return positions.last ?? 0 <= highest ? positions : old.indices.map { ($0 + 1) * spacing }
    }

    /// The most stops that can stay. Two can if they have a number between them for each stop between them,
    /// so this is the longest subsequence in which position less index never falls.
    private static func anchors(among old: [Double?]) -> [(index: Int, position: Int)] {
        /// For each length, the subsequence that ends lowest.
        var ends: [(index: Int, slack: Int)] = []
        var links: [(previous: Int?, position: Int)] = Array(repeating: (nil, 0), count: old.count)
        for (index, position) in old.enumerated() {
            guard let position = position.flatMap({ Int(exactly: $0) }), position >= index else { continue }
            let slack = position - index
            var (low, high) = (0, ends.count)
            while low < high {
                let middle = (low + high) / 2
                if ends[middle].slack <= slack { low = middle + 1 } else { high = middle }
            }
            links[index] = (low > 0 ? ends[low - 1].index : nil, position)
            if low == ends.count { ends.append((index, slack)) } else { ends[low] = (index, slack) }
        }
        guard let last = ends.last?.index else { return [] }
        return sequence(first: last) { links[$0].previous }.reversed().map { ($0, links[$0].position) }
    }
}
