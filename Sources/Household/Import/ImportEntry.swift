import LarderCore

/// What became of one recipe of an import.
package struct ImportEntry: Encodable, Sendable {
    package enum Outcome: String, Encodable, Sendable { case imported, duplicate, failed }

    /// Reports stay in memory, and what they quote comes from the file.
    private static let mostWarnings = 20
    private static let longestMessage = 600

    /// Its title or, if it could not be read, its name in the archive.
    package let name: String
    package let outcome: Outcome
    /// The recipe that was made, or that the household has already.
    package let recipe: ID<StoredRecipe>?
    package let message: String?
    package let warnings: [String]

    package init(
        _ name: String, _ outcome: Outcome, recipe: ID<StoredRecipe>? = nil, message: String? = nil,
        warnings: [String] = []
    ) {
        func shortened(_ text: String) -> String {
            TypedText.tidied(String(text.unicodeScalars.prefix(Self.longestMessage)))
        }
        let more = warnings.count - Self.mostWarnings
        self.name = Limit.shortened(title: shortened(name))
        self.outcome = outcome
        self.recipe = recipe
        self.message = message.map(shortened)
        self.warnings =
            warnings.prefix(Self.mostWarnings).map(shortened) + (more > 0 ? ["And \(more) more."] : [])
    }
}
