import Foundation
import Testing

/// A phone's dealings with recipes.
extension TestPhone {
    /// A recipe of these lines, with a blank one between them.
    static func recipe(_ lines: String...) -> String {
        lines.joined(separator: "\n\n") + "\n"
    }

    /// Queues a save, of the revision that the phone has unless it is given a `base`. Gives the change's id.
    @discardableResult
    func save(_ text: String, as id: String = "r1", base: String? = nil) -> String {
        let base = base ?? rows["recipe/\(id)"]?["revision"] as? String
        queue("saveRecipe", ["id": id, "text": text, "base": base ?? NSNull(), "at": 1000])
        return outbox.last?["id"] as! String
    }

    func removeRecipe(_ id: String = "r1") {
        queue("removeRecipe", ["id": id, "seen": rows["recipe/\(id)"]?["revision"] ?? "none"])
    }

    func text(of id: String = "r1") -> String? {
        rows["recipe/\(id)"]?["text"] as? String
    }

    func rivals(of id: String = "r1") -> [String] {
        rows("recipe").filter { $0["rivalOf"] as? String == id }.map { $0["text"] as! String }
    }

    func versions(of id: String = "r1") -> Set<String> {
        Set(rows("recipeVersion").filter { $0["recipe"] as? String == id }.map { $0["text"] as! String })
    }

    func tickLines(_ keys: [String], of recipe: String = "r1") async throws {
        try await make("tickRecipeLines", ["recipe": recipe, "keys": keys, "ticked": true])
    }

    func cooking(_ recipe: String = "r1") -> Fields? {
        rows["cooking/\(recipe)/\(device.member.rawValue)"]
    }
}

/// The recipe that most tests edit, with any of its three steps reworded.
func soup(_ first: String = "Chop.", _ second: String = "Fry.", _ third: String = "Serve.") -> String {
    TestPhone.recipe("# Soup", first, "- Leeks | 2 | ", second, "- Stock | 1 l | ", third)
}
