import Foundation
import LarderCore
import Testing

@testable import Household

struct RecipeEditTests {
    let home: TestHome
    let ann: TestPhone
    let bo: TestPhone

    init() async throws {
        home = try await TestHome()
        ann = try await home.phone()
        ann.save(soup())
        try await ann.sync()
        bo = try await home.phone()
    }

    func annSaves(_ text: String) async throws {
        try await ann.sync()
        ann.save(text)
        #expect(try await ann.sync().outcomes == ["applied"])
    }

    @Test func editsToDifferentLinesMerge() async throws {
        try await annSaves(soup("Slice."))
        bo.save(soup("Chop.", "Fry.", "Eat."))
        #expect(try await bo.sync().outcomes == ["applied"])
        #expect(bo.text() == soup("Slice.", "Fry.", "Eat."))
        #expect(bo.versions() == [soup(), soup("Slice."), soup("Chop.", "Fry.", "Eat.")])
        #expect(bo.rows["recipe/r1"]?["author"] as? String == bo.device.member.rawValue)
    }

    @Test func editsToOneLineAreBothKept() async throws {
        try await annSaves(soup("Slice."))
        bo.save(soup("Dice."))
        _ = try await bo.deliver()
        #expect(try await bo.sync().outcomes == ["both_versions_kept"])
        #expect(bo.text() == soup("Slice.") && bo.rivals() == [soup("Dice.")])
    }

    @Test(arguments: ["lost", "r1"])
    func anEditOfAnUnknownRevisionIsARivalOnce(base: String) async throws {
        for _ in 1...2 { bo.save(soup("Dice."), base: base) }
        bo.save(soup(), base: base)
        #expect(try await bo.sync().outcomes == ["both_versions_kept", "both_versions_kept", "applied"])
        #expect(bo.text() == soup() && bo.rivals() == [soup("Dice.")])
    }

    @Test func aSecondOfflineEditKeepsWhatTheFirstWasMergedWith() async throws {
        try await annSaves(soup("Slice."))
        let first = bo.save(soup("Chop.", "Fry.", "Eat."))
        bo.save(soup("Chop.", "Fry.", "Eat hot."), base: first)
        #expect(try await bo.sync().outcomes == ["applied", "applied"])
        #expect(bo.text() == soup("Slice.", "Fry.", "Eat hot.") && bo.rivals() == [])
    }

    @Test func aSecondOfflineEditFollowsTheFirstIntoItsRival() async throws {
        try await annSaves(soup("Slice."))
        let second = bo.save(soup("Dice.", "Boil."), base: bo.save(soup("Dice.")))
        bo.save(soup("Dice.", "Boil.", "Eat."), base: second)
        try await bo.sync()
        #expect(bo.text() == soup("Slice.") && bo.rivals() == [soup("Dice.", "Boil.", "Eat.")])
        #expect(bo.rows("recipe").count == 2)
    }

    @Test func aSaveThatChangedNothingMakesNoVersionAndCanBeBuiltOn() async throws {
        try await annSaves(soup("Slice."))
        let repeated = bo.save(soup("Slice."))
        #expect(try await bo.sync().outcomes == ["applied"] && bo.versions() == [soup()])
        bo.save(soup("Slice thinly."), base: repeated)
        try await bo.sync()
        #expect(bo.text() == soup("Slice thinly.") && bo.rivals() == [])
    }

    @Test func anotherRecipesRevisionLeadsNowhere() async throws {
        let other = bo.save("# Toast\n", as: "r2")
        bo.save("# Tea\n", base: other)
        try await bo.sync()
        #expect(bo.text(of: "r2") == "# Toast\n" && bo.text() == soup() && bo.rivals() == ["# Tea\n"])
    }

    @Test(arguments: [true, false])
    func anEditWinsOverADeleteInEitherOrder(editFirst: Bool) async throws {
        ann.save(soup("Slice."))
        bo.removeRecipe()
        if editFirst { try await ann.sync() }
        #expect(try await bo.sync().outcomes == [editFirst ? "changed_meanwhile" : "applied"])
        try await ann.sync()
        #expect(ann.text() == soup("Slice.") && ann.rows["recipe/r1"]?["state"] as? String == "kept")
    }

    @Test func aDeleteAfterOnesOwnEditYieldsIfThatWasMerged() async throws {
        try await annSaves(soup("Slice."))
        bo.queue("removeRecipe", ["id": "r1", "seen": bo.save(soup("Chop.", "Fry.", "Eat."))])
        #expect(try await bo.sync().outcomes == ["applied", "changed_meanwhile"])
    }

    @Test func theTextIsKeptByteForByte() async throws {
        for text in ["\u{FEFF}# Caf\u{E9}\r\n\0'; --", "\u{FEFF}# Cafe\u{301}\r\n\0'; --"] {
            try await home.households.write(as: ann.device) {
                let id = ID<StoredRecipe>(rawValue: "r1")!
                let saved = try $0.saveRecipe(id, text: text, base: $0.records.recipe(id).revision)
                #expect(Array(saved.recipe.text.utf8) == Array(text.utf8))
            }
        }
    }

    @Test func anEmptyOrOverlongTextIsRefusedAndChangesNothing() async throws {
        bo.save(" \r\n")
        bo.save(String(repeating: "é", count: Limit.recipeBytes / 2 + 1))
        bo.removeRecipe("r2")
        #expect(try await bo.sync().outcomes == ["text_empty", "recipe_too_long", "unknown_recipe"])
        #expect(bo.text() == soup() && bo.versions() == [])
    }

    @Test func onlyTheNewestVersionsAreKeptAndAnEditOfADroppedOneIsNotLost() async throws {
        var base: String?
        for edit in 0...Limit.recipeVersions { base = ann.save(soup("Chop \(edit)."), base: base) }
        try await ann.sync()
        let newest = Set((0..<Limit.recipeVersions).map { soup("Chop \($0).") })
        #expect(ann.versions() == newest)
        #expect(try await home.phone().rows("recipeVersion").count == Limit.recipeVersions)
        bo.save(soup("Chop.", "Fry.", "Eat."))
        #expect(try await bo.sync().outcomes == ["both_versions_kept"])
    }

    @Test func theFolderSavesWithoutAnAuthorAndLearnsWhereItsEditWent() async throws {
        let (id, base) = (ID<StoredRecipe>(rawValue: "r1")!, ann.rows["recipe/r1"]?["revision"] as! String)
        try await annSaves(soup("Slice."))
        let (saved, changed) = try await home.households.write { [household = ann.device.household] in
            let folder = $0.transaction(in: household)
            let before = try folder.records.head().version
            try folder.apply(SetRecipePhotos(id: id, photos: ["pot.jpeg": "p1"]))
            let saved = try folder.saveRecipe(id, text: soup("Dice."), base: ID(rawValue: base))
            return (saved.recipe, try folder.records.recipeIDs(changedAfter: before))
        }
        #expect(saved.rivalOf == id && saved.current.author == nil && saved.photos == ["pot.jpeg": "p1"])
        #expect(changed == [id, saved.id])
    }
}
