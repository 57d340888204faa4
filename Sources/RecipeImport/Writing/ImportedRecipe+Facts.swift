import LarderCore

/// What the format has no fields for, in the words that `RecipeFacts` and `Recipe.tags` read.
extension ImportedRecipe {
    var factSentences: [String] {
        let times = [("Prep", prepMinutes), ("Cook", cookMinutes), ("Total", totalMinutes)]
        let phrases = times.map { stage, minutes in
            minutes.flatMap { $0 > 0 ? "\(stage) time: \(Self.duration(minutes: $0))" : nil }
        }
        return ([yieldPhrase] + phrases).compactMap { $0 }.map { $0.last == "." ? $0 : $0 + "." }
    }

    /// "Main course" is "#main-course".
    var hashtags: [String] {
        var seen: Set<String> = []
        return tags.compactMap { tag in
            let words = tag.lowercased().filter { $0 != "'" && $0 != "’" }.split {
                !$0.isLetter && !$0.isNumber
            }
            guard !words.isEmpty else { return nil }
            // "#2024" would be a number.
            let name = (tag.contains(where: \.isLetter) ? "" : "tag-") + words.joined(separator: "-")
            return seen.insert(name).inserted ? "#" + name : nil
        }
    }

    private var yieldPhrase: String? {
        let text = TypedText.tidied(yield ?? "")
        guard !text.isEmpty, text != "0" else { return nil }
        let words = text.lowercased().split { !$0.isLetter }.map(String.init).filter { $0 != "s" }
        let count = text.drop { !$0.isNumber }.reversed().drop { !$0.isNumber }.reversed()
        if !count.isEmpty, count.allSatisfy({ $0.isNumber || " -–to".contains($0) }),
            words.allSatisfy(Self.servingWords.contains)
        {
            return "Serves " + String(count)
        }
        if ["serves", "servings", "makes", "yield", "yields", "feeds"].contains(words.first),
            text.first?.isLetter == true
        {
            return TypedText.capitalized(text[...])
        }
        return (text.first?.isNumber == true ? "Makes " : "Yield: ") + text
    }

    private static func duration(minutes: Int) -> String {
        let parts = [(minutes / 60, "hour"), (minutes % 60, "min")].filter { $0.0 > 0 }
        return parts.map { "\($0) \($1)\($0 == 1 ? "" : "s")" }.joined(separator: " ")
    }

    /// All that a yield may say beside its number, and still count people.
    private static let servingWords: Set = [
        "to", "for", "serves", "serving", "servings", "portion", "portions", "people", "person", "persons",
        "für", "portionen", "personen", "pour", "personne", "personnes", "pers", "parts", "para", "personas",
        "porciones", "raciones", "comensales", "per", "persone", "porzioni", "pessoas", "porções", "voor",
        "porties", "portioner", "porsjoner", "personer", "annosta", "porcje", "porcji", "porce", "adag",
        "порции", "порций", "μερίδες", "kişilik", "人分", "人份", "인분",
    ]
}
