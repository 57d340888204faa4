import Foundation

extension Property {
    /// In UTC, to the second.
    package init(_ name: String, time: Date) {
        var seconds = time_t(
            min(max(time.timeIntervalSince1970, 0), Date.distantFuture.timeIntervalSince1970))
        var parts = tm()
        gmtime_r(&seconds, &parts)
        let day = (parts.tm_year + 1900) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday
        let clock = String(1_000_000 + parts.tm_hour * 10000 + parts.tm_min * 100 + parts.tm_sec).dropFirst()
        self.init(name, value: "\(day)T\(clock)Z")
    }

    /// Nil unless it is a time in UTC.
    package var time: Date? {
        let halves = value.dropLast().split(separator: "T")
        guard value.last == "Z", halves.map(\.count) == [8, 6], let day = Int32(halves[0]),
            let clock = Int32(halves[1])
        else { return nil }
        var parts = tm()
        (parts.tm_year, parts.tm_mon, parts.tm_mday) = (day / 10000 - 1900, day / 100 % 100 - 1, day % 100)
        (parts.tm_hour, parts.tm_min, parts.tm_sec) = (clock / 10000, clock / 100 % 100, clock % 100)
        return Date(timeIntervalSince1970: TimeInterval(timegm(&parts)))
    }
}
