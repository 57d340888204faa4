import Foundation
import LarderCore
import TestSupport
import Testing

struct CalendarDayTests {
    @Test(arguments: ["UTC", "Europe/London", "Pacific/Auckland", "America/St_Johns", "Pacific/Kiritimati"])
    func itAgreesWithFoundation(name: String) throws {
        var random = SeededRandom(seed: 8)
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = try #require(TimeZone(identifier: name))
        for _ in 0..<300 {
            let instant = Date(timeIntervalSince1970: .random(in: -2e9...2e10, using: &random))
            let parts = calendar.dateComponents([.year, .month, .day], from: instant)
            let text = String(format: "%04d-%02d-%02d", parts.year!, parts.month!, parts.day!)
            let day = CalendarDay(instant, in: calendar.timeZone)
            #expect(day.rawValue == text && CalendarDay(rawValue: text) == day)

            let days = Int.random(in: -1000...1000, using: &random)
            let later = try Date(text + "T12:00:00Z", strategy: .iso8601) + Double(days) * 86_400
            #expect(later.ISO8601Format().hasPrefix(day.adding(days: days).rawValue))
            #expect(day.days(until: day.adding(days: days)) == days)
        }
    }

    @Test(arguments: [
        "2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-00-10", "2027-2-10", "0000-01-01",
        "10000-01-01", "2027-02-10T00:00", "+2027-02-10", "65535-65535-65535", "",
    ])
    func anImpossibleDateIsNone(text: String) {
        #expect(CalendarDay(rawValue: text) == nil)
    }
}
