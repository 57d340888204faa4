import Foundation
import LarderCore
import Testing

@testable import Household

struct PlanTests {
    let home: TestHome
    let sam: TestPhone

    init() async throws {
        home = try await TestHome()
        sam = try await home.phone()
    }

    @Test func todayIsThatOfTheFirstBrowserUntilAnotherZoneIsChosen() async throws {
        let instant = try Date("2027-06-14T19:00:00Z", strategy: .iso8601)
        func today() throws -> String {
            try home.households.read(as: sam.device) { try $0.today(at: instant).rawValue }
        }
        for zone in ["Mars/Olympus", "Pacific/Auckland", "Europe/London"] {
            _ = try await sam.deliver(adding: ["timeZone": zone])
        }
        #expect(try today() == "2027-06-15")
        try await sam.make("setTimeZone", ["zone": "America/Phoenix"])
        #expect(try today() == "2027-06-14")
    }

    @Test func twoPhonesThatAddForAMealOfflineMakeOneNeed() async throws {
        let alex = try await home.phone()
        try await sam.make("addMeal", ["id": "m", "date": "2027-02-10", "title": "Orzo night"])
        let add: Fields = ["id": "n", "store": "s1", "meal": "m", "name": "orzo", "amount": "400 g"]
        try await sam.make("addForMeal", add)
        alex.queue("addForMeal", add)
        alex.queue("check", ["store": "s1", "needs": [["id": "n", "seen": "n"]], "at": 0])
        #expect(try await alex.sync().outcomes == ["applied", "applied"])
        #expect(try home.lines.map { "\($0.amount ?? "") \($0.checked)" } == ["400 g true"])
        #expect(alex.rows["meal/m"]?["bought"] as? [String] == ["n"])
    }

    @Test func whatThePantryDoesNotTakeInIsSettledUntilItIsUnticked() async throws {
        try await sam.make("addMeal", ["id": "m", "date": "2027-02-10", "title": "Orzo night"])
        try await sam.make("addForMeal", ["id": "n", "store": "s1", "meal": "m", "name": "Orzo"])
        try await sam.make("setStockRule", ["id": sam.itemID("Orzo"), "tracked": false])
        sam.tick(["n"])
        try await sam.sync()
        #expect(try sam.rows["meal/m"]?["settled"] as? [String] == [sam.itemID("Orzo")])
        try await sam.make("uncheck", ["ids": ["n"]])
        #expect(sam.rows["meal/m"]?["settled"] as? [String] == [])
    }

    @Test func aTitleFollowsItsRecipeAndOutlastsIt() async throws {
        func plan(_ id: String, as title: String) async throws {
            try await sam.make("addMeal", ["id": id, "date": "2027-02-10", "title": title, "recipe": "r"])
        }
        var revision: Any { sam.rows["recipe/r"]?["revision"] ?? "" }
        try await sam.make("saveRecipe", ["id": "r", "text": "# Soup", "at": 0])
        try await plan("early", as: "Soup")
        try await plan("own", as: "Birthday soup")
        try await sam.make("saveRecipe", ["id": "r", "text": "# Broth", "base": revision, "at": 0])
        try await plan("stale", as: "Soup")
        try await sam.make("removeRecipe", ["id": "r", "seen": revision])
        #expect(sam.rows("meal").map { $0["title"] as? String } == ["Broth", "Birthday soup", "Broth"])
    }

    @Test func yearsOfMealsComeAfterTheListAndAreBounded() async throws {
        try await sam.add(["Milk"])
        try await home.execute(
            """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < \(Limit.meals))
            INSERT INTO meal SELECT \(sam.device.household), 'm' || i, 1, 1, date('2000-01-01', (i / 50) || ' days'),
                NULL, 'Soup', NULL, NULL, '1', 'planned', '[]', '[]' FROM n
            """)
        let new = try await home.phone()
        #expect(new.rows("need").count == 1 && new.rows("meal").isEmpty)
        #expect(try await new.sync().more && new.rows("meal").count == Page.size)
        sam.queue("addMeal", ["id": "a", "date": "2000-01-02", "title": "Stew"])
        sam.queue("addMeal", ["id": "b", "date": "2027-02-10", "title": "Stew"])
        #expect(try await sam.sync().outcomes == ["day_full", "plan_full"])
    }
}
