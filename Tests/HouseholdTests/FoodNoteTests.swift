import Foundation
import LarderCore
import Testing

@testable import Household

/// The clock starts at 08:00 UTC on 15 January 2027.
struct FoodNoteTests {
    private let home: TestHome
    private let sam: TestPhone

    init() async throws {
        home = try await TestHome()
        sam = try await home.browser(of: "Sam")
        try await sam.make("setTimeZone", ["zone": "UTC"])
    }

    private func put(_ text: String, expiringIn days: Int) async throws {
        try await sam.put(text, ["expires": sam.today.adding(days: days).rawValue])
    }

    /// The notes after that many hours.
    private func notes(after hours: Double) async throws -> [String] {
        home.clock.advance(minutes: hours * 60)
        try await home.households.keepHouse()
        return try await sam.pushes().map(\.body)
    }

    @Test func aDateIsMentionedAheadAndOnTheDay() async throws {
        try await put("ham", expiringIn: 0)
        try await put("yoghurt", expiringIn: 2)
        try await put("cream", expiringIn: 3)
        try await put("fish", expiringIn: -1)
        #expect(try await notes(after: 0.5) == [])
        #expect(try await notes(after: 0.5) == ["Expires today: Ham\nExpires in 2 days: Yoghurt"])
        try await put("tofu", expiringIn: 2)
        #expect(try await notes(after: 1) == [])
        #expect(try await notes(after: 23) == ["Expires tomorrow: Tofu\nExpires in 2 days: Cream"])
        #expect(try await notes(after: 24) == ["Expires today: Tofu and Yoghurt"])
        #expect(try await notes(after: 24) == ["Expires today: Cream"])
        #expect(try await notes(after: 24) == [])
    }

    @Test func estimatesAndGuessesAreMentionedOnceAndAsSuch() async throws {
        try await sam.put("spinach")
        try await sam.shop(["chicken", "milk"])
        var all = try await notes(after: 1)
        try await sam.shop(["tea"])
        home.clock.advance(minutes: 24 * 60)
        try await sam.shop(["milk"])
        for day in 0..<30 { all += try await notes(after: day == 0 ? 0 : 24) }
        let lines = all.flatMap { $0.split(separator: "\n") }.sorted()
        #expect(
            lines == [
                "If you still have it: Chicken", "If you still have it: Milk",
                "Probably won’t keep much longer: Spinach",
            ])
    }

    @Test func whatIsUsedUpBeforeItGoesOutIsLeftOut() async throws {
        try await put("ham", expiringIn: 1)
        home.clock.advance(minutes: 60)
        try await home.households.keepHouse()
        #expect(try await sam.pushes(Attention(isInFront: true)).isEmpty)
        try await sam.use("1", of: sam.batchIDs(of: "Ham")[0])
        #expect(try await notes(after: 1) == [])
    }

    @Test func aServerThatWasDownCatchesUpButNotAtNight() async throws {
        try await put("ham", expiringIn: 1)
        #expect(try await notes(after: 13) == [])
        #expect(try await notes(after: 20) == ["Expires today: Ham"])
    }

    @Test func aChangeOfZoneDoesNotRepeatADay() async throws {
        try await put("ham", expiringIn: 1)
        #expect(try await notes(after: 1) == ["Expires tomorrow: Ham"])
        try await put("tofu", expiringIn: 1)
        try await sam.make("setTimeZone", ["zone": "America/New_York"])
        #expect(try await notes(after: 6) == [])
    }

    /// Summer time starts there on 14 March.
    @Test func itComesAtNineByTheHouseholdsClock() async throws {
        try await sam.make("setTimeZone", ["zone": "America/New_York"])
        home.clock.advance(minutes: 57 * 24 * 60)
        for days in 0...2 { try await put("thing\(days)x", expiringIn: days) }
        var hours: [Int] = []
        for hour in 9..<72 { hours += try await notes(after: 1).map { _ in hour } }
        #expect(hours == [14, 24 + 13, 48 + 13])
    }
}
