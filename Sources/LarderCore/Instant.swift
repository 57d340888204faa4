import Foundation

/// A time written in ISO 8601, with or without fractions of a second. Without an offset it is UTC.
package struct Instant: Decodable, Sendable {
    package let date: Date

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        let text = try container.decode(String.self)
        let styles = [Date.ISO8601FormatStyle(includingFractionalSeconds: true), Date.ISO8601FormatStyle()]
        let readings = [text, text + "Z"].lazy.flatMap { text in
            styles.lazy.compactMap { try? $0.parse(text) }
        }
        guard text.utf8.count <= 40, let date = readings.first else {
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "a time is written like 2026-01-03T10:02:11Z")
        }
        self.date = date
    }
}
