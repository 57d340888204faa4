import LarderCore
import SQLite

/// An item as the JSON API shows it.
package struct ItemSummary: Encodable, Sendable {
    package let id: ID<KnownItem>
    let name: String
    let category: Category
    @Nullable var mergedInto: ID<KnownItem>?

    init(_ item: KnownItem) {
        (id, name, category) = (item.id, item.name, item.category)
        mergedInto = item.mergedInto
    }
}

extension Records {
    /// By name. Merged ones are among them, so that they can be split off.
    package func itemSummaries() throws -> [ItemSummary] {
        try fetchAll(
            KnownItem.self, where: "state != \(KnownItem.State.unused) ORDER BY name COLLATE NOCASE, id"
        )
        .map(ItemSummary.init)
    }

    package func summary(of id: ID<KnownItem>) throws -> ItemSummary {
        ItemSummary(try item(id))
    }

    package func survivorSummary(of id: ID<KnownItem>) throws -> ItemSummary {
        ItemSummary(try survivor(of: id))
    }

    /// An item, or a staple that is suggested before it is one.
    package func suggestible(_ id: ID<KnownItem>) throws -> ItemSummary {
        let staple = Staples.names.first { KnownItem.id(of: $0) == id }
        guard let item = try fetch(id) ?? staple.map(KnownItem.init(named:)) else {
            throw Problem.unknownItem
        }
        return ItemSummary(item)
    }

    package func dismissedItems() throws -> [ItemSummary] {
        try fetchAll(Dismissal.self, where: "state = \(Dismissal.State.dismissed) ORDER BY version DESC, id")
            .compactMap { try? suggestible($0.id) }
    }
}

extension Transaction {
    /// As `SetCategory`, which names a need, while an item that was only ever stocked has none.
    package func setCategory(of id: ID<KnownItem>, to category: Category) throws {
        try apply("setItemCategory") { try correct(records.survivor(of: id).id, to: category) }
    }
}
