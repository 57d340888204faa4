import LarderCore

/// A need as a phone showed it.
struct SeenNeed: Codable, Hashable, Sendable {
    let id: ID<Need>
    /// The stamp that it had.
    let seen: ChangeID

    init(_ need: Need) {
        id = need.id
        seen = need.stamp
    }
}

/// Asking for something wins over taking it off the list, whichever arrives first.
extension Transaction {
    /// The needs with these ids, each once. One that the server never had, because its `addItem` was
    /// rejected, is passed over, unless the change names nothing else.
    func needs(_ ids: [ID<Need>]) throws -> [Need] {
        var seen: Set<ID<Need>> = []
        let needs = try ids.filter { seen.insert($0).inserted }.compactMap(records.fetch)
        guard !needs.isEmpty || ids.isEmpty else { throw Problem.unknownLine }
        return needs
    }

    /// Saves needs in their next state, with this change as their stamp, where they can be seen.
    func ask(for needs: [Need], next: (Need.State) -> Need.State) throws {
        for (list, needs) in Dictionary(grouping: needs, by: \.list) {
            let shown = needs.contains { next($0.state).isOpen } ? try shownList(for: list) : list
            for var need in needs {
                let isBack = need.state != .needed && next(need.state) == .needed
                if isBack {
                    try takeBackTick(of: need.id)
                    // A removed need too, since it may have been ticked first.
                    try takeBackStock(of: need)
                    if need.state.isBought { try noteUnboughtForMeal(need) }
                }
                (need.state, need.stamp, need.list) = (next(need.state), entry.id, shown)
                try save(need)
                if isBack { noteAddition(of: need) }
            }
            if needs.contains(where: { !$0.state.isOpen }) { try checkLength(of: shown) }
        }
    }

    /// The list itself, with its store brought back if need be; or, if no store has it any more, the first store's.
    private func shownList(for list: ID<ShoppingList>) throws -> ID<ShoppingList> {
        let stores = try records.fetchAll(
            Store.self, where: "list = \(list) ORDER BY state != \(Store.State.open), created")
        return try stores.first.map { try revivedStore($0.id).list } ?? records.openStores().first?.list
            ?? list
    }

    /// Updates and saves those of the needs that are in one of `states`, but yields for any that has been
    /// asked for since the phone saw it.
    func forEachUnchanged(
        _ shown: [SeenNeed], in states: Set<Need.State>, update: (inout Need) throws -> Void
    ) throws -> Outcome {
        let stamps = Dictionary(shown.map { ($0.id, $0.seen) }) { first, _ in first }
        var outcome = Outcome.applied
        for var need in try needs(shown.map(\.id)) where states.contains(need.state) {
            guard need.stamp == stamps[need.id] else {
                outcome = .yielded(
                    Problem(
                        .conflict, code: "changed_meanwhile",
                        cause: "Someone changed “\(need.name)” meanwhile, so it stays on the list.",
                        remedy: "Look at what it says now."))
                continue
            }
            try update(&need)
            try save(need)
        }
        return outcome
    }
}
