import Crypto
import Foundation
import Household
import ICalendar
import LarderCore

/// The plan as a calendar. Each meal is an all-day event, which no time zone moves.
struct PlanCalendar {
    let entries: [FeedEntry]
    /// Where the app is, for links to recipes.
    let site: String

    /// It differs whenever the calendar would, and needs no libical.
    func tag() throws -> String {
        let parts = try [site] + entries.map { try JSON.text($0.meal) + Self.time($0.changedAt) }
        return "\"\(Crypto.sha256(parts.joined(separator: "\n")).prefix(12).hex)\""
    }

    func component() throws(ICalendarError) -> Component {
        Component(
            "VCALENDAR",
            properties: [
                Property("VERSION", value: "2.0"), Property("PRODID", value: "-//Larder//Meal plan//EN"),
                Property("NAME", value: "Meal plan"), Property("X-WR-CALNAME", value: "Meal plan"),
                Property("REFRESH-INTERVAL", value: "PT1H", parameters: [Parameter("VALUE", ["DURATION"])]),
                Property("X-PUBLISHED-TTL", value: "PT1H"),
            ], children: try entries.map(event))
    }

    private func event(_ entry: FeedEntry) throws(ICalendarError) -> Component {
        let (meal, changed) = (entry.meal, Self.time(entry.changedAt))
        var properties = [
            Property("UID", value: "\(meal.id.rawValue)@meals.larder"), Property("DTSTAMP", value: changed),
            Property("LAST-MODIFIED", value: changed), Self.day("DTSTART", meal.date),
        ]
        // The calendar's last day has no next one, and an event without an end lasts a day too.
        let next = meal.date.adding(days: 1)
        if next > meal.date { properties.append(Self.day("DTEND", next)) }
        properties += [try Property("SUMMARY", text: meal.title), Property("TRANSP", value: "TRANSPARENT")]
        let facts = [
            meal.slot?.rawValue.capitalized, meal.servings.map { "\($0) serving\($0 == 1 ? "" : "s")" },
        ]
        let description = facts.compactMap(\.self).joined(separator: ", ")
        if !description.isEmpty { properties.append(try Property("DESCRIPTION", text: description)) }
        if let recipe = meal.recipe {
            let link = "\(site)/recipe?id=\(recipe.rawValue)&meal=\(meal.id.rawValue)"
            properties.append(Property("URL", value: link))
        }
        return Component("VEVENT", properties: properties)
    }

    private static func day(_ name: String, _ day: CalendarDay) -> Property {
        Property(name, value: day.rawValue.filter { $0 != "-" }, parameters: [Parameter("VALUE", ["DATE"])])
    }

    private static func time(_ instant: Date) -> String {
        Date.ISO8601FormatStyle(dateSeparator: .omitted, timeSeparator: .omitted).format(instant)
    }
}
