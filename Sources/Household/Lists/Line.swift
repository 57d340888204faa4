import LarderCore
import SQLite

/// What the list shows: the open needs for one item that are in the same state.
package struct Line: Encodable, Sendable {
    /// A recipe that some of the line is for.
    struct Purpose: Encodable {
        let id: ID<StoredRecipe>
        let title: String
    }

    /// That of its oldest need.
    package let id: ID<Need>
    package let name: String
    @Nullable package var amount: String?
    @Nullable var note: String?
    let category: Category
    package let checked: Bool
    /// In minor units.
    let price: Int?
    /// Nil if none asked for it.
    let recipes: [Purpose]?
    package let needs: [Need]

    private enum CodingKeys: CodingKey { case id, name, amount, note, category, checked, price, recipes }

    init?(_ needs: [Need], of item: KnownItem?, price: Int?, mergedNames: Set<String>) {
        guard let oldest = needs.first else { return nil }
        var seen: Set<String> = []
        let notes = needs.compactMap(\.note).filter { seen.insert($0).inserted }
        id = oldest.id
        let isMergedAway = !mergedNames.isEmpty && mergedNames.contains(Folding.key(oldest.name))
        name = isMergedAway ? item?.name ?? oldest.name : oldest.name
        category = item?.category ?? .other
        checked = oldest.state == .checked
        self.needs = needs
        self.price = price
        var named: Set<ID<StoredRecipe>> = []
        let purposes = needs.compactMap { need in
            need.recipe.flatMap {
                named.insert($0).inserted ? Purpose(id: $0, title: need.recipeTitle ?? "") : nil
            }
        }
        recipes = purposes.isEmpty ? nil : purposes
        amount = Self.total(of: needs.map(\.amount))
        note = notes.isEmpty ? nil : notes.joined(separator: Note.separator)
    }

    /// A lone need's amount stays as it was written.
    static func total(of amounts: [String?]) -> String? {
        amounts.count == 1 ? amounts[0] : Amount.total(of: amounts.compactMap(\.self))
    }
}

/// The summed amounts of an item's lines, so that phones need no arithmetic.
struct Total: SyncedRow {
    struct Sum: Encodable {
        let needs: [ID<Need>]
        @Nullable var amount: String?
        @Nullable var extent: Extent?

        init(_ needs: [Need]) {
            self.needs = needs.map(\.id)
            amount = Line.total(of: needs.map(\.amount))
            extent = Extent(amount)
        }
    }

    static let type = "total"
    let id: String
    let sums: [Sum]
}

extension Records {
    /// The store's list, in walking order.
    package func lines(in store: Store) throws -> [Line] {
        try lines(of: openNeeds(on: store.list), in: store)
    }

    /// The lines that these needs are part of, in walking order.
    package func lines(holding ids: [ID<Need>], in store: Store) throws -> [Line] {
        let wanted = Set(ids)
        let keys = try Set(ids.compactMap(fetch).map(\.key)).filter { $0.list == store.list }
        return try lines(of: keys.flatMap(openNeeds(for:)), in: store)
            .filter { $0.needs.contains { wanted.contains($0.id) } }
    }

    /// The line that a need is part of, so an id goes on working when lines merge.
    package func line(_ id: ID<Need>, in store: Store) throws -> Line {
        guard let line = try lines(of: needs(ofLine: id, in: store), in: store).first else {
            throw Problem.unknownLine
        }
        return line
    }

    /// What that line is made of, which is much less work to find than the line.
    func needs(ofLine id: ID<Need>, in store: Store) throws -> [Need] {
        guard let need = try fetch(id), need.list == store.list, need.state.isOpen else {
            throw Problem.unknownLine
        }
        return try openNeeds(for: need.key).filter { $0.state == need.state }
    }

    /// A total names its needs, so one that a phone keeps after it has gone out of date matches no line.
    func totals(for changed: [Need]) throws -> [Total] {
        try Set(changed.map(\.key)).compactMap { key in
            let sums = try Self.grouped(openNeeds(for: key)).filter { $0.count > 1 }.map(Total.Sum.init)
            return sums.isEmpty ? nil : Total(id: "\(key.list.rawValue)/\(key.item.rawValue)", sums: sums)
        }
    }

    private func lines(of needs: [Need], in store: Store) throws -> [Line] {
        let (mergedNames, currency) = try (mergedNames(), currency())
        let needsOfItems = Dictionary(grouping: needs, by: \.item)
        return try inWalkingOrder(Array(needsOfItems.keys), through: store).flatMap { id in
            let item = try fetch(id)
            return try Self.grouped(needsOfItems[id] ?? []).compactMap {
                try Line(
                    $0, of: item, price: cost(of: $0, in: store.id, currency: currency),
                    mergedNames: mergedNames)
            }
        }
    }

    private func inWalkingOrder(_ items: [ID<KnownItem>], through store: Store) throws -> [ID<KnownItem>] {
        guard items.count > 1 else { return items }
        let route = try route(in: store.id, for: viewer)
        return try items.map { (position: try place(of: $0, on: route)?.position ?? .infinity, item: $0) }
            .sorted(by: <).map(\.item)
    }

    /// Splits one item's open needs by state, the oldest need's first.
    private static func grouped(_ needs: [Need]) -> [[Need]] {
        let state = needs.first?.state
        return [needs.filter { $0.state == state }, needs.filter { $0.state != state }].filter { !$0.isEmpty }
    }
}
