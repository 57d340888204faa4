import LarderCore
import SQLite

let itemChanges: [any Change.Type] = [SetCategory.self, MergeItems.self, SplitItem.self]

/// It names a need and not an item, since a phone does not know the item of what it has just added.
struct SetCategory: Change {
    static let kind = "setCategory"
    let id: ID<Need>
    let category: Category

    func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.correct(transaction.records.need(id).item, to: category)
        return .applied
    }
}

/// The merged item keeps its aliases, so that it can be split off again.
package struct MergeItems: Change {
    package static let kind = "mergeItems"
    let item: ID<KnownItem>
    let into: ID<KnownItem>

    package init(item: ID<KnownItem>, into: ID<KnownItem>) {
        self.item = item
        self.into = into
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        // Another phone may have merged either of them meanwhile, even the other way round.
        var merged = try transaction.records.survivor(of: item)
        var survivor = try transaction.records.survivor(of: into)
        guard merged.id != survivor.id else { return .applied }
        (merged.state, merged.mergedInto, survivor.state) = (.merged, survivor.id, .known)
        try transaction.save(merged)
        try transaction.save(survivor)
        try transaction.outdateReadings(naming: merged.id)
        try transaction.reassign(transaction.records.needs(of: merged.id), to: survivor.id)
        try transaction.inheritStockRule(of: merged.id, by: survivor.id)
        try transaction.reassignStock(of: merged.id, to: survivor.id)
        return .applied
    }
}

package struct SplitItem: Change {
    package static let kind = "splitItem"
    let item: ID<KnownItem>

    package init(item: ID<KnownItem>) {
        self.item = item
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let records = transaction.records
        var split = try records.item(item)
        guard split.state == .merged else { return .applied }
        let survivor = try records.survivor(of: item).id
        let needs = try records.needs(of: survivor).filter { need in
            try [need.name, Entry(need.text).itemName].contains { name in
                try records.lineage(ofName: name).contains { $0.id == item }
            }
        }
        try transaction.reassignStock(of: survivor, to: item) { batch in
            try needs.contains { $0.id == batch.need }
                || records.lineage(ofName: batch.name).contains { $0.id == item }
        }
        (split.state, split.mergedInto) = (.known, nil)
        try transaction.save(split)
        try transaction.outdateReadings(naming: survivor)
        try transaction.reassign(needs, to: item)
        return .applied
    }
}

extension Records {
    /// The item, or the one that it was merged into.
    func survivor(of id: ID<KnownItem>) throws -> KnownItem {
        try lineage(of: id).last ?? item(id)
    }

    /// Open or not.
    fileprivate func needs(of item: ID<KnownItem>) throws -> [Need] {
        try fetchAll(Need.self, where: "item = \(item)")
    }
}

extension Transaction {
    func correct(_ id: ID<KnownItem>, to category: Category) throws {
        var item = try records.item(id)
        noteReplaced("category", of: item.id, was: item.category.rawValue, is: category.rawValue)
        (item.category, item.correction) = (category, category)
        try save(item)
        try place(item)
        try estimateStock(of: item)
    }

    /// Makes every need follow the merges of its item, after two households' rows have been mixed.
    func followItemMerges() throws {
        for item in try records.fetchAll(KnownItem.self, where: "state = \(KnownItem.State.merged)") {
            var survivor = try records.survivor(of: item.id)
            // Each household had merged one into the other.
            if survivor.state == .merged {
                (survivor.state, survivor.mergedInto) = (.known, nil)
                try save(survivor)
            }
            guard survivor.id != item.id else { continue }
            try reassign(records.needs(of: item.id), to: survivor.id)
            try reassignStock(of: item.id, to: survivor.id)
        }
    }

    /// Gives needs to another item, and with them what their ticks taught the routes.
    fileprivate func reassign(_ needs: [Need], to item: ID<KnownItem>) throws {
        var stores: Set<ID<Store>> = []
        for old in needs {
            stores.formUnion(try records.storesThatTicked(old.id))
            var need = old
            need.item = item
            if need.state.isOpen {
                try save(need, leaving: old.key)
            } else {
                try movePrices(of: need, from: old.item)
                // Phones have dropped it, so its version stays.
                try database.execute(
                    "UPDATE need SET item = \(item) WHERE household = \(household) AND id = \(need.id)")
            }
        }
        for store in stores { try relearnRoutes(in: store) }
    }
}
