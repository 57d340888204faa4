import Foundation
import TestSupport
import Testing

@testable import ICalendar

struct ICalendarTests {
    static let reminder = """
        BEGIN:VCALENDAR
        VERSION:2.0
        BEGIN:VTODO
        UID:1
        SUMMARY;LANGUAGE=en:Salt\\, flaky\\; and\\npepper\u{20}
        DESCRIPTION:
        DUE;VALUE=DATE:20270112
        CATEGORIES:Spices,Bulk\\, dry
        RRULE:FREQ=WEEKLY;BYDAY=MO,TU
        ATTENDEE;MEMBER="mailto:a@b.test","mailto:c@d.test";X-N=a,b:mailto:e@f.test
        X-APPLE-SORT-ORDER:7
        NOT-YET-INVENTED;SHADE=blue:a,b;c\\,d
        BEGIN:VALARM
        TRIGGER;VALUE=DATE-TIME:19760401T005545Z
        X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-TITLE="Market: east":geo:1.5,2.5
        BEGIN:VLOCATION
        NAME:Market
        END:VLOCATION
        END:VALARM
        END:VTODO
        END:VCALENDAR

        """

    @Test func whatIsReadIsWrittenBackTheSame() throws {
        let calendar = try Component(reading: Data(Self.reminder.utf8))
        let todo = try #require(calendar.children.first)
        #expect(try todo["summary"]?.text() == "Salt, flaky; and\npepper ")
        #expect(todo["DUE"]?["value"] == "DATE")
        #expect(todo["ATTENDEE"]?.parameters.first?.values == ["mailto:a@b.test", "mailto:c@d.test"])
        #expect(todo.children.map(\.name) == ["VALARM"])
        let written = String(decoding: try calendar.written(), as: UTF8.self)
        #expect(written.replacing("\r\n ", with: "").replacing("\r\n", with: "\n") == Self.reminder)
    }

    @Test func anyTextStaysTextOnManyThreadsAtOnce() async throws {
        let pieces = [
            "a", "é", "🥕", "漢", " ", ",", ";", ":", "\\", "\\n", "\n", "\"", "^", "^n", "\t", "\u{301}",
        ]
        try await withThrowingTaskGroup(of: Void.self) { group in
            for seed in 1...200 as ClosedRange<UInt64> {
                group.addTask {
                    var random = SeededRandom(seed: seed)
                    let count = Int.random(in: 0...150, using: &random)
                    let text = (0..<count).map { _ in pieces.randomElement(using: &random)! }.joined()
                    let property = try Property(
                        "SUMMARY", text: text, parameters: [Parameter("X-A", [text, "b"])])
                    let event = Component("VEVENT", properties: [property])
                    let written = try event.written()
                    for line in written.split(separator: 0x0A) {
                        #expect(line.dropLast().count <= 75 && line.last == 0x0D)
                        #expect(String(validating: line, as: UTF8.self) != nil, "seed \(seed)")
                    }
                    let read = try Component(reading: written)
                    #expect(read == event, "seed \(seed)")
                    #expect(try read["SUMMARY"]?.text() == text, "seed \(seed)")
                }
            }
            try await group.waitForAll()
        }
    }

    @Test(arguments: [
        (#"AC\DC"#, #"AC\DC"#), (#"1\2 cup \beans\"#, #"1\2 cup \beans\"#), (#"a\: \"b\""#, #"a: "b""#),
        (#"a\\:\\n\Nb"#, "a\\:\\n\nb"),
    ])
    func aStrayBackslashTakesNoLetterAlong(written: String, text: String) throws {
        #expect(try Property("SUMMARY", value: written).text() == text)
    }

    @Test(arguments: [
        "\u{FEFF}BEGIN:A\r\nB:c\r\nEND:A\r\n", "BEGIN:A\nB:c\nEND:A", " \nBEGIN:A \nB:c\n\nEND:A \n  \n",
    ])
    func howAFileWasSavedMakesNoDifference(text: String) throws {
        #expect(
            try Component(reading: Data(text.utf8)) == Component("A", properties: [Property("B", value: "c")])
        )
    }

    @Test func aFoldInsideACharacterIsMended() throws {
        let bytes =
            Array("BEGIN:VTODO\r\nSUMMARY:".utf8) + [0xC3, 0x0D, 0x0A, 0x20, 0xA9] + "\r\nEND:VTODO".utf8
        #expect(try Component(reading: Data(bytes))["SUMMARY"]?.text() == "é")
    }

    @Test(arguments: [
        ("", "line 1 is empty, and BEGIN is missing"),
        ("<html>", "line 1 has no colon before a value"),
        ("UID:1", "line 1 comes before the first BEGIN"),
        ("BEGIN:A\nUID:1", "line 2 is the last, and END is missing"),
        ("BEGIN:A\nBEGIN:B\nEND:A", "line 3 is not the END of what began last"),
        ("BEGIN:A\nEND:A\nBEGIN:A", "line 3 comes after the last END"),
        ("BEGIN:A\nB;C=\"d:e\nEND:A", "line 2 has no colon before a value"),
        ("BEGIN:A\nB;C:d\nEND:A", "line 2 has a parameter that is not NAME=VALUE"),
        ("BEGIN:A\nB:\0\nEND:A", "line 2 has a control character"),
        ("BEGIN:A\nDUE:soon\nEND:A", "line 2 has a date, time or duration that is not one"),
        (String(repeating: "BEGIN:A\n", count: 17), "line 17 is nested too deeply"),
    ])
    func brokenInputSaysWhere(text: String, fault: String) {
        #expect(
            #expect(throws: ICalendarError.self) { try Component(reading: Data(text.utf8)) }?.description
                == fault)
    }

    @Test func damagedInputIsRefusedOrKept() throws {
        var random = SeededRandom(seed: 8)
        for _ in 0..<300 {
            var bytes = Array(Self.reminder.utf8)
            for _ in 0..<2 {
                bytes[bytes.indices.randomElement(using: &random)!] = bytes.randomElement(using: &random)!
            }
            guard let read = try? Component(reading: Data(bytes)) else { continue }
            #expect(try Component(reading: read.written()) == read)
        }
    }

    @Test(arguments: [
        Property("A", value: "b\r\nEND:VTODO"), Property("END", value: "VTODO"), Property("A:B", value: ""),
    ])
    func nothingIsWrittenThatWouldReadAsMore(property: Property) {
        #expect(throws: ICalendarError.self) { try Component("VTODO", properties: [property]).written() }
    }
}
