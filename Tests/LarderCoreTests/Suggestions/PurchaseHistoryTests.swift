import Foundation
import TestSupport
import Testing

@testable import LarderCore

@Suite struct PurchaseHistoryTests {
    private let now = Date(timeIntervalSince1970: 1_800_000_000)

    /// A basket of `keys` on each of these days before now.
    private func bought(_ keys: String..., daysAgo: some Sequence<Double>) -> [Basket] {
        daysAgo.map { Basket(at: now - $0 * 86_400, keys: keys) }
    }

    private func every(_ days: Double, from latest: Double, to oldest: Double = 140) -> [Double] {
        Array(stride(from: latest, through: oldest, by: days))
    }

    private func suggestions(_ baskets: [Basket], limit: Int = 60) -> [Suggestion] {
        PurchaseHistory(baskets).suggestions(at: now, limit: limit)
    }

    private func ranking(_ baskets: [Basket]) -> [String] { suggestions(baskets).map(\.key) }

    @Test("A regular purchase comes before a rare one, however overdue that is")
    func frequency() {
        let baskets = bought("milk", daysAgo: every(7, from: 3)) + bought("capers", daysAgo: [45, 52, 59])
        #expect(ranking(baskets) == ["milk", "capers"])
    }

    @Test("A new habit overtakes one that was given up")
    func changedHabit() {
        let baskets =
            bought("cow milk", daysAgo: every(7, from: 140, to: 240))
            + bought("oat milk", daysAgo: every(7, from: 7, to: 49))
        #expect(ranking(baskets) == ["oat milk", "cow milk"])
    }

    @Test("Of two fortnightly items, the one whose turn it is comes first")
    func due() {
        let baskets =
            bought("rice", daysAgo: every(14, from: 14)) + bought("pasta", daysAgo: every(14, from: 7))
        #expect(ranking(baskets) == ["rice", "pasta"])
    }

    @Test("What is bought on this weekday comes first")
    func weekday() {
        let baskets = bought("pizza", daysAgo: every(7, from: 7)) + bought("fish", daysAgo: every(7, from: 4))
        #expect(ranking(baskets) == ["pizza", "fish"])
    }

    @Test("What was bought an hour ago comes last")
    func justBought() {
        let baskets = bought("milk", daysAgo: every(2, from: 1.0 / 24)) + bought("capers", daysAgo: [45])
        #expect(ranking(baskets) == ["capers", "milk"])
    }

    @Test("Two people's trips on one outing, and a key given twice, are one purchase")
    func oneShop() {
        let baskets = bought("milk", "milk", daysAgo: [3, 3.01]) + bought("milk", daysAgo: [10])
        #expect(suggestions(baskets).map(\.purchases) == [2])
        #expect(suggestions(baskets).map(\.lastBought) == [now - 3.01 * 86_400])
    }

    @Test(
        "The usual interval is the median of the latest ones, and needs two",
        arguments: [
            ([5], nil), ([5, 11], nil), ([5, 11, 17], 6), ([5, 11, 17, 60, 66], 6), ([1, 1.3, 1.6], 1),
            ([2, 4, 6, 8, 10, 12, 40, 70, 100, 130, 160, 190, 220], 2),
        ] as [([Double], Int?)])
    func usualDays(daysAgo: [Double], expected: Int?) {
        #expect(suggestions(bought("milk", daysAgo: daysAgo)).map(\.usualDays) == [expected])
    }

    @Test("Purchases older than the span change nothing")
    func span() {
        let recent = bought("milk", "eggs", daysAgo: [3, 10]) + bought("eggs", daysAgo: [20])
        #expect(suggestions(recent + bought("milk", "capers", daysAgo: [366, 400])) == suggestions(recent))
    }

    @Test("The limit is kept, and a shorter answer is the start of a longer one")
    func limit() {
        let baskets = Self.randomBaskets(seed: 1, before: now)
        #expect([-1, 0, 10, 80].map { suggestions(baskets, limit: $0).count } == [0, 0, 10, 80])
        #expect(suggestions(baskets, limit: .max).count == Set(baskets.flatMap(\.keys)).count)
        #expect(suggestions(baskets, limit: 10) == Array(suggestions(baskets).prefix(10)))
        #expect(suggestions([]).isEmpty)
    }

    @Test("The order of the baskets makes no difference", arguments: 1...5 as ClosedRange<UInt64>)
    func anyOrder(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let baskets = Self.randomBaskets(seed: seed, before: now)
        #expect(suggestions(baskets.shuffled(using: &random)) == suggestions(baskets))
    }

    @Test("Wrong clocks and empty baskets leave every signal finite")
    func oddInput() {
        let times = [.nan, .infinity, -.infinity, 1e300, 2e300, 3e300, -1e300, 0, 1_800_000_000]
            .map(Date.init(timeIntervalSince1970:))
        let history = PurchaseHistory(times.map { Basket(at: $0, keys: ["milk"]) } + bought(daysAgo: [2]))
        #expect(history.suggestions(at: now, limit: 10).map(\.key) == ["milk"])
        for time in times {
            #expect(history.candidates(at: time).flatMap(\.signals).allSatisfy { $0.isFinite })
        }
    }

    @Test("The staples are different items, and the lexicon knows them all")
    func staples() {
        let items = Staples.names.map(Item.init(named:))
        #expect(Set(items).count == items.count)
        #expect(items.filter { !Lexicon.standard.contains(key: $0.key) } == [])
    }

    /// Times fall on a coarse grid, so that some are equal and some are within one shop.
    private static func randomBaskets(seed: UInt64, before now: Date) -> [Basket] {
        var random = SeededRandom(seed: seed)
        return (0..<40).map { _ in
            let hoursAgo = 4 * Int.random(in: 0..<100, using: &random)
            let keys = (0..<10).map { _ in "item \(Int.random(in: 0..<100, using: &random))" }
            return Basket(at: now - Double(hoursAgo) * 3_600, keys: keys)
        }
    }
}
