import Foundation
import LarderCore
import Testing

@testable import Household

struct PantryTests {
    let home: TestHome
    let sam: TestPhone
    let alex: TestPhone

    init() async throws {
        home = try await TestHome()
        (sam, alex) = try await (home.phone(), home.phone())
    }

    private func field(_ name: String, of batch: String) -> String? {
        sam.rows["batch/\(batch)"]?[name] as? String
    }

    private func daysLeft(_ batch: String) -> Int? {
        field("expires", of: batch).flatMap(CalendarDay.init).map(sam.today.days(until:))
    }

    private func edit(_ batch: String, _ fields: Fields) async throws {
        try await sam.make(
            "editBatch", fields.merging(["ids": [batch], "day": sam.today.rawValue]) { own, _ in own })
    }

    private func pass(days: Double) async throws {
        home.clock.advance(minutes: days * 24 * 60)
        try await home.households.keepHouse()
        try await sam.catchUp()
    }

    @Test func aPackOfAnOddWeightLeavesExactlyNothing() async throws {
        try await sam.shop(["0.227 kg butter"])
        let batch = try sam.batchIDs(of: "Butter")[0]
        #expect(field("left", of: batch) == "227/1000")
        try await sam.use("227/1000", of: batch)
        #expect(field("left", of: batch) == "0")
        #expect(try await sam.stock() == [:])
    }

    @Test func aTickStocksOnceAndAnUntickTakesItBack() async throws {
        let needs = try await sam.add(["2 l milk"])
        try await alex.sync()
        sam.tick(needs)
        alex.tick(needs)
        _ = try await (sam.deliver(), alex.sync(), sam.sync())
        #expect(try await sam.stock() == ["Milk": "2 l"])
        #expect(try field("place", of: sam.batchIDs(of: "Milk")[0]) == "fridge")
        try await alex.make("uncheck", ["ids": needs])
        #expect(try await sam.stock() == [:])
        sam.tick(needs)
        try await sam.finish(needs)
        #expect(try await sam.stock() == ["Milk": "2 l"])
    }

    @Test func aTickedLineThatIsRemovedAndBroughtBackIsNotStockedTwice() async throws {
        let needs = try await sam.add(["6 eggs"])
        sam.tick(needs)
        try await sam.make("remove", ["needs": [sam.seen(needs[0])]])
        try await sam.make("restore", ["ids": needs])
        sam.tick(needs)
        #expect(try await sam.stock() == ["Eggs": "6"])
    }

    @Test func aLineStocksItsAmountsAndFollowsAnEdit() async throws {
        let needs = try await sam.add(["milk", "milk", "2 lemons", "3 lemons", "lemons"])
        try await sam.make("check", ["store": "s1", "needs": needs.map(sam.seen), "at": sam.time])
        #expect(try await sam.stock() == ["Milk": "some", "Lemons": "5"])
        try await sam.make("editItem", ["id": needs[2], "name": "Limes", "amount": "4", "shown": "checked"])
        #expect(try await sam.stock() == ["Milk": "some", "Lemons": "3", "Limes": "4"])
    }

    @Test func twoPhonesThatEachUseOneTakeTwoOffEvenFromAnotherBatch() async throws {
        let (last, _) = try await (sam.put("1 egg"), sam.put("6 eggs"))
        let use = sam.queueMove("useStock", "1", of: last)
        alex.queueMove("useStock", "1", of: last)
        _ = try await (alex.deliver(), sam.sync(), alex.sync())
        #expect(try await sam.stock() == ["Egg": "5"])
        try await sam.make("undoMovement", ["ids": [use]])
        #expect(try await sam.stock() == ["Egg": "6"])
    }

    @Test func theEarlierOfTwoTicksDatesTheBatchWhicheverArrivesFirst() async throws {
        let (last, needs) = try await (sam.put("1 egg"), sam.add(["6 eggs"]))
        try await alex.sync()
        sam.tick(needs)
        for phone in [sam, alex] { phone.queueMove("useStock", "1", of: last) }
        alex.tick(needs)
        try await alex.sync()
        #expect(try await sam.stock() == ["Egg": "5"])
    }

    @Test func usingMoreThanThereWasEatsNoLaterPurchase() async throws {
        alex.queueMove("useStock", "5", of: try await sam.put("2 eggs"))
        try await sam.shop(["6 eggs"])
        #expect(try await alex.stock() == ["Eggs": "6"])
    }

    @Test func anItemsChoiceOverrulesItsCategorys() async throws {
        let needs = try await sam.add(["milk", "butter", "rice", "apples"])
        try await sam.make("setStockRule", ["id": "category/dairy", "tracked": false])
        try await sam.make("setStockRule", ["id": sam.itemID("Butter"), "tracked": true, "place": "freezer"])
        try await sam.make("setStockRule", ["id": sam.itemID("Rice"), "tracked": false])
        sam.tick(needs)
        #expect(try await sam.stock().keys.sorted() == ["Apples", "Butter"])
        #expect(try field("place", of: sam.batchIDs(of: "Butter")[0]) == "freezer")
        try await sam.make("setStockRule", ["id": sam.itemID("Rice"), "tracked": NSNull()])
        try await sam.shop(["rice"])
        #expect(try await sam.stock().keys.sorted() == ["Apples", "Butter", "Rice"])
    }

    @Test func aMinimumListsTheItemOnceAndAgainWhenItRunsOut() async throws {
        let eggs = try await sam.put("6 eggs")
        try await sam.make("setStockRule", ["id": sam.itemID("Eggs"), "minimum": "4"])
        try await sam.use("2", of: eggs)
        #expect(sam.rows("need").isEmpty)
        for phone in [sam, alex] { phone.queueMove("useStock", "1", of: eggs) }
        _ = try await (sam.deliver(), alex.sync(), sam.sync())
        let listed = sam.rows("need").map { $0["id"] as! String }
        try #require(listed.count == 1)
        try await sam.make("remove", ["needs": listed.map(sam.seen)])
        try await sam.use("1", of: eggs)
        #expect(try home.names == [])
        try await sam.use("1", of: eggs)
        #expect(try home.names == ["Eggs"])
    }

    @Test(arguments: [("500 g", "500"), ("0.227 kg", "227/1000")])
    func aPlainMinimumCountsPacksAndNotGrams(amount: String, count: String) async throws {
        let (first, _) = try await (sam.put("\(amount) butter"), sam.put("\(amount) butter"))
        try await sam.make("setStockRule", ["id": sam.itemID("Butter"), "minimum": "2"])
        #expect(try home.names == [])
        try await sam.use(count, of: first)
        #expect(try home.names == ["Butter"])
    }

    @Test func openingAndFreezingChangeTheEstimate() async throws {
        let (ketchup, chicken) = try await (sam.put("ketchup"), sam.put("600 g chicken thighs"))
        let (sealed, fresh) = try (#require(daysLeft(ketchup)), #require(daysLeft(chicken)))
        try await edit(ketchup, ["opened": true])
        #expect(field("place", of: ketchup) == "fridge" && daysLeft(ketchup) == 180 && sealed > 180)
        try await edit(chicken, ["place": "freezer"])
        #expect(fresh < 5 && daysLeft(chicken) ?? 0 > 90)
        try await pass(days: 30)
        try await edit(chicken, ["place": "fridge"])
        #expect((1...3).contains(daysLeft(chicken) ?? 0))
        try await edit(chicken, ["expires": sam.today.adding(days: 9).rawValue])
        #expect(field("basis", of: chicken) == "set" && daysLeft(chicken) == 9)
        try await edit(chicken, ["expires": ""])
        #expect(field("basis", of: chicken) == "estimate" && (1...3).contains(daysLeft(chicken) ?? 0))
    }

    @Test func openingAPackThatOutlastedItsEstimateDoesNotSpoilIt() async throws {
        let yogurt = try await sam.put("yogurt", ["expires": sam.today.adding(days: 60).rawValue])
        try await pass(days: 30)
        try await edit(yogurt, ["opened": true])
        #expect((1...14).contains(daysLeft(yogurt) ?? 0))
    }

    @Test func aMergeBringsStockAndRulesAndASplitTakesTheStockBack() async throws {
        try await sam.shop(["3 zzyx", "6 eggs"])
        let (typo, eggs, batch) = try (sam.itemID("Zzyx"), sam.itemID("Eggs"), sam.batchIDs(of: "Zzyx")[0])
        try await sam.use("1", of: batch)
        try await sam.make("setStockRule", ["id": typo, "minimum": "2"])
        try await sam.make("mergeItems", ["item": typo, "into": eggs])
        #expect(try await sam.stock() == ["Eggs": "8"])
        #expect(field("place", of: batch) == "fridge" && daysLeft(batch) != nil)
        let rules = try home.households.read(as: sam.device) { try $0.stockRules() }
        #expect(rules == [StockRule(id: eggs, minimum: "2")])
        try await sam.make("splitItem", ["item": typo])
        #expect(try await sam.stock() == ["Eggs": "6", "Zzyx": "2"])
    }

    @Test func aLateUseOfAFinishedBatchFollowsAMerge() async throws {
        let (old, _) = try await (sam.put("1 scallion"), sam.put("4 green onions"))
        alex.queueMove("useStock", "2", of: old)
        try await sam.make("finishBatch", ["ids": [old], "as": "usedUp"])
        try await sam.make(
            "mergeItems", ["item": sam.itemID("Scallion"), "into": sam.itemID("Green onions")])
        #expect(try await alex.stock() == ["Green onions": "3"])
    }

    @Test func guessesAndEmptyBatchesLapseButWhatWasConfirmedStays() async throws {
        try await sam.shop(["milk", "soap", "apples"])
        let (milk, apples) = try (sam.batchIDs(of: "Milk")[0], sam.batchIDs(of: "Apples")[0])
        let (eggs, life) = try await (sam.put("2 eggs"), #require(daysLeft(milk)))
        try await edit(apples, [:])
        try await sam.use("2", of: eggs)
        try await pass(days: 13)
        #expect(field("state", of: eggs) == "stocked")
        try await pass(days: Double(life) + 16)
        #expect(field("state", of: eggs) == "usedUp" && field("state", of: milk) == "stocked")
        try await pass(days: 2)
        #expect(field("state", of: milk) == "lapsed")
        #expect(try await sam.stock().keys.sorted() == ["Apples", "Soap"])
        try await pass(days: 180)
        #expect(try await sam.stock().keys.sorted() == ["Apples"])
    }

    @Test func oldMovementsSettleUnlessStockDependsOnThem() async throws {
        let (first, second, _) = try await (sam.put("2 eggs"), sam.put("2 eggs"), sam.put("6 eggs"))
        let within = sam.queueMove("useStock", "2", of: first)
        let beyond = sam.queueMove("useStock", "3", of: second)
        try await sam.make("finishBatch", ["ids": [first, second], "as": "usedUp"])
        try await pass(days: 8)
        try await sam.make("finishBatch", ["ids": [sam.put("1 egg")], "as": "thrownAway"])
        #expect(sam.rows["movement/\(beyond)"]?["state"] as? String == "made")
        #expect(sam.rows["movement/\(within)"]?["state"] as? String == "made")
        #expect(try await sam.stock() == ["Eggs": "5"])

        let rice = try await sam.put("500 g rice")
        let use = sam.queueMove("useStock", "500", of: rice)
        try await sam.make("finishBatch", ["ids": [rice], "as": "usedUp"])
        try await pass(days: 8)
        try await sam.make("finishBatch", ["ids": [sam.put("1 kg rice")], "as": "usedUp"])
        #expect(sam.rows["movement/\(use)"]?["state"] as? String == "settled")
        #expect(try await home.phone().rows("movement").count == 2)
    }

    @Test func negativeAmountsAndImpossibleDatesAreRejectedFromPhonesToo() async throws {
        let eggs = try await sam.put("6 eggs")
        for count in ["-1", "0"] { sam.queueMove("useStock", count, of: eggs) }
        sam.queue("addStock", ["id": "a", "text": "-2 eggs", "at": 0, "day": "2027-01-15"])
        sam.queue("addStock", ["id": "b", "text": "eggs", "amount": "-1", "at": 0, "day": "2027-01-15"])
        sam.queue("editBatch", ["ids": [eggs], "day": "2027-01-15", "expires": "2027-02-30"])
        #expect(
            try await sam.sync().outcomes
                == ["invalid_field", "invalid_amount", "invalid_amount", "invalid_amount", "invalid_field"])
        #expect(try await sam.stock() == ["Eggs": "6"])
    }
}
