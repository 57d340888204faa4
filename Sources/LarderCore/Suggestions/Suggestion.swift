import Foundation

/// An item that the household may need, with the facts that make up the reason.
package struct Suggestion: Equatable, Sendable {
    package let key: String
    /// The number of shops on which it was bought.
    package let purchases: Int
    package let lastBought: Date
    /// The figure in "about every 6 days", or nil if there is too little to go by.
    package let usualDays: Int?

    /// One interval is a coincidence.
    private static let fewestIntervals = 2
    /// Habits change, so only the latest intervals count.
    private static let mostIntervals = 8

    /// Takes the times of purchase, oldest first. Gives nil if there is none.
    init?(key: String, boughtAt times: [Date]) {
        guard let last = times.last else { return nil }
        self.key = key
        purchases = times.count
        lastBought = last
        usualDays = Self.usualDays(between: times.suffix(Self.mostIntervals + 1))
    }

    /// The median, which a holiday does not stretch.
    private static func usualDays(between times: ArraySlice<Date>) -> Int? {
        let days = zip(times, times.dropFirst()).map { $1.days(since: $0) }.sorted()
        guard days.count >= fewestIntervals else { return nil }
        let median = (days[(days.count - 1) / 2] + days[days.count / 2]) / 2
        return Int(exactly: max(1, median.rounded()))
    }
}

extension Date {
    func days(since earlier: Date) -> Double { timeIntervalSince(earlier) / 86_400 }
}
