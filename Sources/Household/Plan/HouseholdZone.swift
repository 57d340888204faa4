import Foundation
import LarderCore
import SQLite

extension Preference {
    static let timeZone = "timeZone"
}

package struct SetTimeZone: Change {
    package static let kind = "setTimeZone"
    /// A name from the IANA database, such as `Pacific/Auckland`.
    let zone: String

    /// Nil unless this server knows the name.
    static func zone(named name: String) -> TimeZone? {
        let isPlain = name.utf8.allSatisfy {
            switch Unicode.Scalar($0) {
            case "a"..."z", "A"..."Z", "0"..."9", "_", "-", "+", "/": true
            default: false
            }
        }
        // A browser that cannot tell says `Etc/Unknown`.
        guard isPlain, (1...64).contains(name.utf8.count), name != "Etc/Unknown" else { return nil }
        return TimeZone(identifier: name)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        guard Self.zone(named: zone) != nil else {
            throw Problem(
                code: "unknown_time_zone", cause: "This server knows no time zone of that name.",
                remedy: "Use a name such as Europe/London or America/Vancouver.")
        }
        try transaction.database.execute(
            """
            REPLACE INTO preference VALUES (
                \(transaction.household), \(Preference.timeZone), \(transaction.version), \(zone))
            """)
        return .applied
    }
}

extension Records {
    /// Nil until a browser has told its own, or one is chosen.
    package func timeZoneName() throws -> String? {
        try fetchAll(Preference.self, where: "id = \(Preference.timeZone)").first?.value
    }

    /// The day that it is in the household's time zone, or in the server's while it has none.
    package func today(at instant: Date) throws -> CalendarDay {
        CalendarDay(instant, in: try timeZoneName().flatMap(SetTimeZone.zone(named:)) ?? .current)
    }

    /// The change that gives a household without a time zone that of a browser, if that is of any use.
    func adopting(zone: String?) throws -> SetTimeZone? {
        guard let zone, try timeZoneName() == nil, SetTimeZone.zone(named: zone) != nil else { return nil }
        return SetTimeZone(zone: zone)
    }
}

extension Transaction {
    func adopt(zone: String?) throws {
        if let change = try records.adopting(zone: zone) { try apply(change) }
    }
}
