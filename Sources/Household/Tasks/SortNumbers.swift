/// The values of `X-APPLE-SORT-ORDER`. They lie far apart, so that a task can move while the others keep theirs.
enum SortNumbers {
    /// Above a client's own 1, 2, 3, and below the seconds since 2001 that it gives a new task.
    static let range = 1_000_000...700_000_000
    /// An open end keeps room for about this many more gaps.
    private static let spareGaps = 16
    /// Where neighbours have to give way, enough of them do to leave such gaps.
    private static let roomyGap = 16384

    /// Ascending numbers for tasks that had these, in their new order. As many as can keep theirs.
    static func assign(keeping old: [Int?]) -> [Int] {
        var numbers = longestRise(in: old)
        for index in numbers.indices where numbers[index] == nil {
            var (start, end, gap) = (index, index, 1)
            while numbers[index] == nil {
                while end < numbers.count && numbers[end] == nil { end += 1 }
                let (lower, upper) = (
                    start > 0 ? numbers[start - 1] : nil, end < numbers.count ? numbers[end] : nil
                )
                if let new = spread(end - start, after: lower, before: upper, gap: gap) {
                    numbers.replaceSubrange(start..<end, with: new.map(Optional.some))
                } else if lower == nil && upper == nil {
                    return Array(numbers.indices)
                }
                (start, end, gap) = (max(0, start - 1), min(numbers.count, end + 1), roomyGap)
            }
        }
        return numbers.compactMap(\.self)
    }

    /// Nil if there is no room for them.
    static func spread(_ count: Int, after lower: Int?, before upper: Int?, gap: Int = 1) -> [Int]? {
        let (low, high) = (lower ?? range.lowerBound, upper ?? range.upperBound)
        let step = (high - low) / (count + (lower == nil || upper == nil ? spareGaps : 1))
        guard step >= gap else { return nil }
        let width = step * (count + 1)
        let start = lower ?? upper.map { $0 - width } ?? (low + high - width) / 2
        return (0..<count).map { start + step * ($0 + 1) }
    }

    /// Only a longest increasing subsequence is left.
    private static func longestRise(in numbers: [Int?]) -> [Int?] {
        var ends: [(index: Int, number: Int)] = []
        var previous = [Int?](repeating: nil, count: numbers.count)
        for case (let index, let number?) in numbers.enumerated() {
            var (low, high) = (0, ends.count)
            while low < high {
                let middle = (low + high) / 2
                if ends[middle].number < number { low = middle + 1 } else { high = middle }
            }
            previous[index] = low > 0 ? ends[low - 1].index : nil
            if low == ends.count { ends.append((index, number)) } else { ends[low] = (index, number) }
        }
        var kept = [Int?](repeating: nil, count: numbers.count)
        var next = ends.last?.index
        while let index = next { (kept[index], next) = (numbers[index], previous[index]) }
        return kept
    }
}
