/// What one side did to each line of a text.
///
/// Lines that stand once in both texts are matched first, as in a patience diff. Between them, lines are
/// paired by likeness, so that an edited line is told from a new one beside it.
struct Edits {
    /// What each old line is now. Nil if it was deleted.
    private(set) var became: [MergeLine?]
    /// The new lines before each old one, and last those at the end.
    private(set) var added: [[MergeLine]]

    private let old: [MergeLine]
    private let new: [MergeLine]
    /// How many more pairs of lines may be compared. After that, lines are paired in order.
    private var budget = 250_000
    /// The first new line that is not yet accounted for.
    private var next = 0

    init(from old: [MergeLine], to new: [MergeLine]) {
        (self.old, self.new) = (old, new)
        became = old.map { _ in nil }
        added = Array(repeating: [], count: old.count + 1)
        var start = 0
        for (oldIndex, newIndex) in anchors() {
            pairLines(start..<oldIndex, next..<newIndex)
            pair(oldIndex, newIndex)
            start = oldIndex + 1
        }
        pairLines(start..<old.count, next..<new.count)
        added[old.count] += new[next...]
    }

    /// Pairs come in order, so the new lines that were passed over are additions.
    private mutating func pair(_ oldIndex: Int, _ newIndex: Int) {
        added[oldIndex] += new[next..<newIndex]
        became[oldIndex] = new[newIndex]
        next = newIndex + 1
    }

    /// The longest run of lines that stand once in each text, and in the same order.
    private func anchors() -> [(Int, Int)] {
        func places(_ lines: [MergeLine]) -> [[UInt8]: Int] {
            Dictionary(lines.enumerated().map { ($1.key, $0) }) { _, _ in -1 }
        }
        let (oldPlaces, newPlaces) = (places(old), places(new))
        var links: [(pair: (Int, Int), previous: Int?)] = []
        // For each length, the link that ends a run of that length earliest.
        var ends: [Int] = []
        for (index, line) in old.enumerated() where !line.key.isEmpty && oldPlaces[line.key] == index {
            guard let place = newPlaces[line.key], place >= 0 else { continue }
            var (low, high) = (0, ends.count)
            while low < high {
                let middle = (low + high) / 2
                if links[ends[middle]].pair.1 < place { low = middle + 1 } else { high = middle }
            }
            links.append(((index, place), low > 0 ? ends[low - 1] : nil))
            if low == ends.count { ends.append(links.count - 1) } else { ends[low] = links.count - 1 }
        }
        guard let last = ends.last else { return [] }
        return sequence(first: last) { links[$0].previous }.map { links[$0].pair }.reversed()
    }

    private mutating func pairLines(_ olds: Range<Int>, _ news: Range<Int>) {
        let head = zip(olds, news).prefix { old[$0].key == new[$1].key }
        let tail = zip(olds.dropFirst(head.count).reversed(), news.dropFirst(head.count).reversed())
            .prefix { old[$0].key == new[$1].key }
        let olds = olds.dropFirst(head.count).dropLast(tail.count)
        let news = news.dropFirst(head.count).dropLast(tail.count)
        let cost = olds.count * news.count
        let middle = cost <= budget ? likest(olds, news) : Array(zip(olds, news))
        if cost <= budget { budget -= cost }
        for (oldIndex, newIndex) in head + middle + tail.reversed() { pair(oldIndex, newIndex) }
    }

    /// The pairs, in order, whose likeness adds up to the most.
    private func likest(_ olds: Range<Int>, _ news: Range<Int>) -> [(Int, Int)] {
        guard !olds.isEmpty, !news.isEmpty else { return [] }
        var best = Array(repeating: Array(repeating: 0, count: news.count + 1), count: olds.count + 1)
        for row in (0..<olds.count).reversed() {
            for column in (0..<news.count).reversed() {
                let score = Self.likeness(old[olds.lowerBound + row].key, new[news.lowerBound + column].key)
                best[row][column] = max(
                    best[row + 1][column], best[row][column + 1], best[row + 1][column + 1] + score)
            }
        }
        var pairs: [(Int, Int)] = []
        var (row, column) = (0, 0)
        while row < olds.count, column < news.count {
            let pair = (olds.lowerBound + row, news.lowerBound + column)
            let score = Self.likeness(old[pair.0].key, new[pair.1].key)
            if score > 0, best[row][column] == best[row + 1][column + 1] + score {
                pairs.append(pair)
                (row, column) = (row + 1, column + 1)
            } else if best[row][column] == best[row + 1][column] {
                row += 1
            } else {
                column += 1
            }
        }
        return pairs
    }

    /// By how much of their starts and ends agree. A blank line is never an edit of one that is not.
    private static func likeness(_ old: [UInt8], _ new: [UInt8]) -> Int {
        guard !old.isEmpty, !new.isEmpty else { return old.isEmpty && new.isEmpty ? 1 : 0 }
        if old == new { return 1000 }
        let reach = min(old.count, new.count, 40)
        var (start, end) = (0, 0)
        while start < reach, old[start] == new[start] { start += 1 }
        while end < reach, old[old.count - 1 - end] == new[new.count - 1 - end] { end += 1 }
        return 2 + (2 * start + end) * 100 / reach
    }
}
