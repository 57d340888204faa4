import LarderCore
import SQLite

/// What merging rows by id cannot know about lists: whatever either household could see before must be
/// on show afterwards.
struct ListsMerge {
    private let merge: Merge
    private let ownStores: [Store]
    private let ownNeeds: [ID<Need>: Need]
    private let broughtStores: [Store]

    private var target: Transaction { merge.target }
    private var records: Records { merge.target.records }

    init(before merge: Merge) throws {
        let records = merge.target.records
        self.merge = merge
        ownStores = try records.fetchAll(Store.self, where: "true ORDER BY created, id")
        let needs = try Set(ownStores.map(\.list)).flatMap(records.openNeeds(on:))
        ownNeeds = Dictionary(needs.map { ($0.id, $0) }) { first, _ in first }
        broughtStores = try merge.source.openStores()
    }

    func settle(broughtBy name: String) throws {
        // The stores that were here stay as they were, and their needs on their lists.
        for store in ownStores {
            try target.save(store)
            try target.database.execute(
                """
                DELETE FROM route_reset
                WHERE household = \(target.household) AND route = \(store.id) AND created > \(merge.oldHead)
                """)
        }
        for own in ownNeeds.values {
            if let need = try records.fetch(own.id), need.list != own.list {
                try target.move([need], to: own.list)
            }
        }
        for (list, stores) in Dictionary(grouping: broughtStores, by: \.list).sorted(by: { $0.key < $1.key })
        {
            let shared = try stores.compactMap(counterpart).first?.list ?? list
            for store in stores where !isOwn(store.id) { try settle(new: store, on: shared, broughtBy: name) }
            for need in try merge.source.openNeeds(on: list) { try bring(need, from: stores[0].id) }
        }
        try target.followItemMerges()
        // A store that is gone here comes back if it has been shopped at since.
        for brought in broughtStores {
            if let store = try records.fetch(brought.id), store.state == .removed,
                try hasNewHistory(in: store.id)
            {
                try target.open(store)
            }
        }
    }

    /// The mover keeps their choice of route and what they taught, even if they are now another member.
    func settleRoutes(of mover: Member, as member: ID<Member>) throws {
        let isSameMember = mover.id == member
        if isSameMember || mover.ownRoute { try target.setOwnRoute(mover.ownRoute, for: member) }
        for table in ["trip", "drag"] as [SQL] where !isSameMember {
            try target.database.execute(
                """
                UPDATE \(table) SET member = \(member), owner = iif(owner IS NULL, NULL, \(member))
                WHERE household = \(target.household) AND member = \(mover.id)
                """)
        }
        for store in broughtStores where isOwn(store.id) || !isSameMember {
            for route in try records.routes(in: store.id) { try target.forget(route) }
        }
        for store in try records.openStores() { try target.publishRoutes(in: store.id) }
    }

    private func isOwn(_ id: ID<Store>) -> Bool {
        ownStores.contains { $0.id == id }
    }

    /// The store here that a brought one is, or else has the name of.
    private func counterpart(of store: Store) throws -> Store? {
        if isOwn(store.id) { return try records.store(store.id) }
        return ownStores.first { $0.state == .open && Folding.key($0.name) == Folding.key(store.name) }
    }

    /// Stores with the same name share one list. The newcomer gives way, unless it has a route or prices to keep.
    private func settle(new brought: Store, on list: ID<ShoppingList>, broughtBy name: String) throws {
        var store = try records.store(brought.id)
        store.list = list
        if let namesake = try counterpart(of: brought) {
            store.name = "\(store.name.prefix(60)) (\(name.prefix(30)))"
            if try namesake.list == list && !hasNewHistory(in: store.id) {
                (store.state, store.mergedInto) = (.removed, namesake.id)
            }
        }
        try target.save(store)
    }

    /// Shows a need of the source's, unless it was taken off the list here with all that it says known.
    private func bring(_ brought: Need, from store: ID<Store>) throws {
        let asked = try merge.source.askingChange(of: brought)
        guard try !merge.targetKnew(asked) else { return }
        var need = brought
        let own = ownNeeds[brought.id].flatMap { own in
            ownStores.contains { $0.state == .open && $0.list == own.list } ? own : nil
        }
        // If both have changed it, both stay, unless they say the same.
        if let own, try merge.source.version(of: records.askingChange(of: own)) == nil {
            if (own.name, own.amount, own.note) == (need.name, need.amount, need.note) { return }
            (need.id, need.stamp) = (.random(), asked)
        }
        if need.stamp != asked { need.created = try records.version(of: asked) ?? need.created }
        need.list = try own?.list ?? target.revivedStore(store).list
        try target.save(need)
    }

    private func hasNewHistory(in store: ID<Store>) throws -> Bool {
        let new: SQL = "household = \(target.household) AND store = \(store) AND created > \(merge.oldHead)"
        return try target.database.fetchOne(
            Int.self,
            "SELECT 1 FROM trip WHERE \(new) UNION SELECT 1 FROM drag WHERE \(new) UNION SELECT 1 FROM price WHERE \(new)"
        ) != nil
    }
}
