import LarderCore

/// How much a household may ask for. Past a limit the refusal names it, and nothing is stored.
package enum Limit {
    package static let itemCharacters = 1000
    package static let nameCharacters = 100
    package static let openNeeds = 5000
    package static let changesInBatch = 500
    package static let stores = 100
    package static let devices = 200
    static let invites = 100
    static let journalIDs = 20_000

    /// One character can hold any number of accents, so bytes are capped too. The longest emoji has 35.
    private static let bytesPerCharacter = 40

    /// The text on one tidy line, or nil if that leaves nothing. `subject` names it, as in "A note".
    static func optionalText(_ text: String?, _ subject: String, atMost limit: Int) throws(Problem) -> String?
    {
        let tidy = TypedText.tidied(text ?? "")
        guard tidy.utf8.count <= limit * bytesPerCharacter, tidy.count <= limit else {
            throw Problem(
                code: "text_too_long", cause: "\(subject) can have at most \(written(limit)) characters.",
                remedy: "Shorten it, and send it again.")
        }
        return tidy.isEmpty ? nil : tidy
    }

    static func text(_ text: String, _ subject: String, atMost limit: Int) throws(Problem) -> String {
        guard let tidy = try optionalText(text, subject, atMost: limit) else { throw .empty(subject) }
        return tidy
    }

    /// "5,000".
    static func written(_ limit: Int) -> String {
        limit < 1000 ? "\(limit)" : "\(limit / 1000),\(String(1000 + limit % 1000).dropFirst())"
    }
}

extension Problem {
    package static func empty(_ subject: String) -> Problem {
        Problem(
            code: "text_empty", cause: "\(subject) cannot be empty.",
            remedy: "Type a name, and send it again.")
    }

    package static let batchTooLarge = Problem(
        .tooLarge, code: "batch_too_large",
        cause: "One request can hold at most \(Limit.changesInBatch) items or changes.",
        remedy: "Send them in several requests.")
}
