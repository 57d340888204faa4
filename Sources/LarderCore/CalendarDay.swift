import Foundation

/// A date on the calendar, such as a meal's day or an expiry. It is no instant, so no time zone moves it.
package struct CalendarDay: RawRepresentable, Codable, Hashable, Comparable, Sendable {
    /// From 1900-01-01 to 9999-12-31.
    private static let held = -25_567...2_932_896

    private let sinceEpoch: Int

    /// The nearest day that is held.
    private init(sinceEpoch: Int) {
        self.sinceEpoch = min(max(sinceEpoch, Self.held.lowerBound), Self.held.upperBound)
    }

    /// Nil unless it is written as `2027-02-10` and is on the calendar.
    package init?(rawValue: String) {
        let parts = rawValue.split(separator: "-").compactMap { UInt16($0).map(Int.init) }
        guard parts.count == 3 else { return nil }
        // Years are counted from March, so that a leap day comes last.
        let year = parts[0] - (parts[1] <= 2 ? 1 : 0)
        let inYear = (153 * ((parts[1] + 9) % 12) + 2) / 5 + parts[2] - 1
        self.init(sinceEpoch: year * 365 + year / 4 - year / 100 + year / 400 + inYear - 719_468)
        guard self.rawValue == rawValue else { return nil }
    }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let day = CalendarDay(rawValue: try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "it must be a day on the calendar, written like 2027-02-10")
        }
        self = day
    }

    /// The day that it is in `zone` at `instant`.
    package init(_ instant: Date, in zone: TimeZone) {
        let seconds = instant.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: instant))
        self.init(sinceEpoch: Int(exactly: (seconds / 86_400).rounded(.down)) ?? 0)
    }

    package var rawValue: String {
        let (era, inEra) = (sinceEpoch + 719_468).quotientAndRemainder(dividingBy: 146_097)
        let years = (inEra - inEra / 1460 + inEra / 36_524 - inEra / 146_096) / 365
        let inYear = inEra - (365 * years + years / 4 - years / 100)
        let sinceMarch = (5 * inYear + 2) / 153
        let (month, day) = ((sinceMarch + 2) % 12 + 1, inYear - (153 * sinceMarch + 2) / 5 + 1)
        let year = era * 400 + years + (month <= 2 ? 1 : 0)
        return "\(year)-\(month < 10 ? "0" : "")\(month)-\(day < 10 ? "0" : "")\(day)"
    }

    package func adding(days: Int) -> CalendarDay {
        CalendarDay(sinceEpoch: sinceEpoch + min(max(days, -Self.held.count), Self.held.count))
    }

    package func days(until other: CalendarDay) -> Int { other.sinceEpoch - sinceEpoch }

    package static func < (left: CalendarDay, right: CalendarDay) -> Bool {
        left.sinceEpoch < right.sinceEpoch
    }
}
