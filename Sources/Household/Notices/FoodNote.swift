import Foundation
import LarderCore
import SQLite

/// The day on which a household's note of food about to expire is to be made, and for how long it may be sent.
private struct FoodNote: Sendable {
    /// By the household's clock. A server that is down at the start catches up until the end.
    private static let hours: Range<Double> = 9..<20

    let day: CalendarDay
    let timeToLive: TimeInterval

    /// Nil outside those hours.
    init?(at now: Date, in zone: TimeZone) {
        let local = now.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: now))
        let hour = local.truncatingRemainder(dividingBy: 86_400) / 3600
        guard Self.hours.contains(hour) else { return nil }
        day = CalendarDay(now, in: zone)
        timeToLive = (Self.hours.upperBound + 1 - hour) * 3600
    }

    /// Another time zone can put the date back by two days. A last one that is further off had a wrong clock.
    func isDue(after last: CalendarDay?) -> Bool {
        last.map { !(0...2).contains(day.days(until: $0)) } ?? true
    }
}

extension Households {
    /// Looks into the pantry for each device that wants the daily note and has not been looked out for today.
    func queueFoodNotes() async throws {
        let subscribers = try database.read {
            try $0.fetchAll(
                """
                SELECT d.household, p.value, n.day FROM push_subscription s CROSS JOIN device d ON d.id = s.device
                LEFT JOIN preference p ON p.household = d.household AND p.id = \(Preference.timeZone)
                LEFT JOIN food_note n ON n.device = s.device WHERE instr(s.kinds, \(NoticeKind.expiring))
                """
            ) { try ($0.next(HouseholdID.self), $0.next(String?.self), $0.next(CalendarDay?.self)) }
        }
        var due: [HouseholdID: FoodNote] = [:]
        for (name, subscribers) in Dictionary(grouping: subscribers, by: \.1) {
            guard let note = FoodNote(at: now(), in: name.flatMap(SetTimeZone.zone(named:)) ?? .current)
            else { continue }
            for (household, _, last) in subscribers where note.isDue(after: last) { due[household] = note }
        }
        for (household, note) in due {
            // Read first, so that no tick waits behind a large pantry.
            let mentions = try database.read {
                try Records(database: $0, household: household).expiringFood(on: note.day).map(\.mention)
            }
            try await write { try $0.transaction(in: household).queue(note, of: mentions) }
        }
    }
}

extension Transaction {
    /// The day counts as done even if there is nothing to say, or food would be mentioned as it is put away.
    fileprivate func queue(_ note: FoodNote, of mentions: [String]) throws {
        for subscription in try records.subscriptions() where subscription.kinds.contains(.expiring) {
            let device = subscription.device
            let last = try database.fetchOne("SELECT day, mentions FROM food_note WHERE device = \(device)") {
                (day: try $0.next(CalendarDay.self), mentions: try $0.next(String.self))
            }
            guard note.isDue(after: last?.day) else { continue }
            try database.execute(
                "REPLACE INTO food_note VALUES (\(device), \(note.day), \(mentions.joined(separator: " ")))")
            let new = Set(mentions).subtracting(last?.mentions.split(separator: " ").map(String.init) ?? [])
            guard !new.isEmpty else { continue }
            try queue(
                Notice(.expiring, about: new, due: now, key: "expiring", timeToLive: note.timeToLive),
                for: device)
        }
    }
}
