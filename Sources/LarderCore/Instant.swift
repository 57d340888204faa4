import Foundation

/// A time written in ISO 8601. Seconds and their fractions may be left out; without an offset it is UTC.
package struct Instant: Decodable, Sendable {
    package let date: Date

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let date = Self.read(try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "a time is written like 2026-01-03T10:02:11Z")
        }
        self.date = date
    }

    /// Foundation wants every part there, and ignores whatever follows them.
    private static func read(_ text: String) -> Date? {
        guard text.utf8.count <= 40 else { return nil }
        let (day, rest) = (text.prefix(10), text.dropFirst(11))
        let time = rest.prefix { $0 != "Z" && $0 != "+" && $0 != "-" }
        let zone = rest[time.endIndex...]
        func shape(_ part: Substring) -> String { String(part.map { $0.isASCII && $0.isNumber ? "0" : $0 }) }
        guard ["0000-00-00T", "0000-00-00 "].contains(shape(text.prefix(11))),
            ["00:00", "00:00:00", "00:00:00.0"].contains(shape(time.prefix(10))),
            shape(time.dropFirst(10)).allSatisfy({ $0 == "0" }),
            zone == "" || zone == "Z"
                || zone.first != "Z" && ["00", "0000", "00:00"].contains(shape(zone.dropFirst()))
        else { return nil }
        let whole = "\(day)T\(time)\(time.count == 5 ? ":00" : "")\(zone.isEmpty ? "Z" : zone)"
        return try? Date.ISO8601FormatStyle(includingFractionalSeconds: time.count > 8).parse(whole)
    }
}
