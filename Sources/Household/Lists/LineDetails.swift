import LarderCore

/// A need as the JSON API shows it.
package struct ListedNeed: Encodable, Sendable {
    package let id: ID<Need>
    let item: ID<KnownItem>
    let text: String
    let name: String
    @Nullable var amount: String?
    @Nullable var note: String?
    /// A name, since a member who has left is not listed anywhere else.
    @Nullable var author: String?
    @Nullable var recipe: ID<StoredRecipe>?
    @Nullable var meal: ID<Meal>?
}

/// A line, with its needs beside its fields.
package struct LineDetails: Encodable, Sendable {
    let line: Line
    let needs: [ListedNeed]

    private enum CodingKeys: CodingKey { case item, needs }

    package func encode(to encoder: any Encoder) throws {
        try line.encode(to: encoder)
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(needs.first?.item, forKey: .item)
        try fields.encode(needs, forKey: .needs)
    }
}

extension Records {
    package func details(of line: Line) throws -> LineDetails {
        LineDetails(line: line, needs: try line.needs.map { try listedNeed($0.id) })
    }

    /// Only one that is on a list.
    package func listedNeed(_ id: ID<Need>) throws -> ListedNeed {
        let need = try need(id)
        guard need.state.isOpen else { throw Problem.unknownLine }
        let author: Member? = try need.author.flatMap(fetch)
        return ListedNeed(
            id: id, item: need.item, text: need.text, name: need.name, amount: need.amount, note: need.note,
            author: author?.name, recipe: need.recipe, meal: need.meal)
    }
}
