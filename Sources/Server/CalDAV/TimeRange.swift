import Foundation
import ICalendar
import XML

/// A filter's `time-range`. Where it cannot be sure it matches, since an app can drop a task too many
/// but never learns of one too few.
struct TimeRange {
    private let start: Date
    private let end: Date

    init(_ element: XML.Element) throws(Refusal) {
        func limit(_ name: String) throws(Refusal) -> Date? {
            guard let text = element.attributes[name] else { return nil }
            guard let date = Self.date(text, in: .gmt) else {
                throw .wrongFilter("The \(name) of a time-range must be a time such as 20270210T000000Z.")
            }
            return date
        }
        start = try limit("start") ?? .distantPast
        end = try limit("end") ?? .distantFuture
    }

    func holds(_ property: Property) -> Bool {
        Self.date(of: property).map { start <= $0 && $0 < end } ?? false
    }

    /// As the table in RFC 4791, 9.9. A task that repeats or has a duration is taken to have no end.
    func overlaps(_ component: Component) -> Bool {
        guard component.name == "VTODO" else { return true }
        func date(_ name: String) -> Date? { component[name].flatMap(Self.date) }
        let (begins, due) = (date("DTSTART"), date("DUE"))
        if ["RRULE", "RDATE", "DURATION"].contains(where: { component[$0] != nil }) {
            return (begins ?? due).map { end >= $0 } ?? true
        }
        switch (begins, due, date("CREATED"), date("COMPLETED")) {
        case (let begins?, let due?, _, _):
            return (start < due || start <= begins) && (end > begins || end >= due)
        case (let begins?, nil, _, _): return start <= begins && end > begins
        case (nil, let due?, _, _): return start < due && end >= due
        case (nil, nil, let created, let completed?):
            return start <= max(created ?? completed, completed)
                && end >= min(created ?? completed, completed)
        case (nil, nil, let created?, nil): return end > created
        case (nil, nil, nil, nil): return true
        }
    }

    /// A day, a floating time and a time in an unknown zone are read as UTC.
    private static func date(of property: Property) -> Date? {
        date(property.value, in: property["TZID"].flatMap(TimeZone.init(identifier:)) ?? .gmt)
    }

    private static func date(_ text: String, in zone: TimeZone) -> Date? {
        let bytes = Array(text.utf8)
        guard bytes.count == 8 || ((15...16).contains(bytes.count) && bytes[8] == UInt8(ascii: "T")) else {
            return nil
        }
        let fields = [0..<4, 4..<6, 6..<8, 9..<11, 11..<13, 13..<15].compactMap { range -> Int32? in
            range.upperBound > bytes.count
                ? 0 : UInt16(String(decoding: bytes[range], as: UTF8.self)).map(Int32.init)
        }
        guard fields.count == 6 else { return nil }
        var time = tm()
        (time.tm_year, time.tm_mon, time.tm_mday) = (fields[0] - 1900, fields[1] - 1, fields[2])
        (time.tm_hour, time.tm_min, time.tm_sec) = (fields[3], fields[4], fields[5])
        let utc = Date(timeIntervalSince1970: TimeInterval(timegm(&time)))
        let guess = utc - TimeInterval(zone.secondsFromGMT(for: utc))
        return utc - TimeInterval(zone.secondsFromGMT(for: guess))
    }
}
