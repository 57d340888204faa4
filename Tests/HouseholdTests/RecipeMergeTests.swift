import Foundation
import Testing

@testable import Household

/// Ada leaves with a copy of the soup, and comes back.
struct RecipeMergeTests {
    let moves: MergeTests
    let ada: TestPhone
    var host: TestPhone { moves.host }

    init() async throws {
        moves = try await MergeTests()
        moves.host.save(soup(), base: moves.host.save("# Soup\n"))
        try await moves.host.sync()
        ada = try await moves.home.phone()
        try await ada.tickLines(["a"])
        try await ada.leave()
    }

    func comeBack() async throws {
        for phone in [ada, host] { try await phone.sync() }
        try await ada.join(host)
        for phone in [ada, host] { try await phone.catchUp() }
    }

    @Test func leavingAndJoiningCarryRecipesVersionsAndProgress() async throws {
        #expect(ada.text() == soup() && ada.versions() == ["# Soup\n"])
        ada.save("# Toast\n", as: "r2")
        ada.save(soup("Slice."))
        try await ada.tickLines(["b"])
        try await comeBack()
        #expect(host.text() == soup("Slice.") && host.text(of: "r2") == "# Toast\n")
        #expect(host.versions() == ["# Soup\n", soup()])
        #expect(ada.cooking()?["ticked"] as? [String] == ["a", "b"])
    }

    @Test func editsToDifferentLinesMerge() async throws {
        ada.save(soup("Dice."), base: ada.save(soup("Slice.")))
        ada.queue("favourRecipe", ["id": "r1", "favourite": true])
        host.save(soup("Chop.", "Fry.", "Eat."))
        try await comeBack()
        #expect(host.text() == soup("Dice.", "Fry.", "Eat.") && host.rivals() == [])
        #expect(host.rows["recipe/r1"]?["favourite"] as? Bool == true)
    }

    @Test func editsToOneLineAreBothKeptAndAnUnsentEditFollowsItsOwn() async throws {
        let sent = ada.save(soup("Dice."))
        host.save(soup("Slice."))
        try await comeBack()
        #expect(host.text() == soup("Slice.") && host.rivals() == [soup("Dice.")])
        ada.save(soup("Dice.", "Boil."), base: sent)
        try await ada.sync()
        #expect(ada.text() == soup("Slice.") && ada.rivals() == [soup("Dice.", "Boil.")])
    }

    @Test(arguments: [true, false])
    func anEditSurvivesTheOtherSidesDeleteAndFavourite(byJoiner: Bool) async throws {
        let (editor, other) = byJoiner ? (ada, host) : (host, ada)
        editor.save(soup("Slice."))
        other.queue("favourRecipe", ["id": "r1", "favourite": true])
        other.removeRecipe()
        try await comeBack()
        #expect(host.text() == soup("Slice.") && host.rivals() == [])
        #expect(host.rows["recipe/r1"]?["state"] as? String == "kept")
    }

    @Test func whatTheJoinerEditedAndDeletedIsAnEarlierVersion() async throws {
        ada.queue("removeRecipe", ["id": "r1", "seen": ada.save(soup("Slice."))])
        try await comeBack()
        #expect(host.text() == soup() && host.versions() == ["# Soup\n", soup("Slice.")])
    }

    @Test func progressFollowsADeviceThatBecomesAnotherMembers() async throws {
        try await host.tickLines(["b"])
        let invite = try await moves.home.households.write(as: host.device) { try $0.invite(for: .device) }
        _ = try await moves.home.households.join(with: invite.code, named: nil, as: .known(ada.device))
        try await host.catchUp()
        #expect(host.cooking()?["ticked"] as? [String] == ["b", "a"])
    }
}
