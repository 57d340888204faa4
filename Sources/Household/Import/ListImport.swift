import Foundation
import LarderCore
import RecipeImport

/// What became of one item of a list that was imported.
package struct ListImportEntry: Encodable, Sendable {
    package let name: String
    package let store: String?
    package let outcome: ImportEntry.Outcome
    package let message: String?
}

extension Households {
    /// Few, so that nobody's tick waits long behind them.
    private static let itemsInWrite = 50

    /// Puts items on the list of the store with that name. Without one, each goes to the store that it names
    /// itself, which is made if it is new, or else to the first. What the list has already is not added again.
    package func importList(_ items: [ListedItem], toStoreNamed name: String?, in choice: Choice) async throws
        -> [ListImportEntry]
    {
        let household = try await write { try $0.household(choice) }
        let usual = try database.read {
            try Records(database: $0, household: household).store(calledFor: name)
        }
        var (entries, met): ([ListImportEntry], Set<ID<Need>>) = ([], [])
        for start in stride(from: 0, to: items.count, by: Self.itemsInWrite) {
            let some = items[start...].prefix(Self.itemsInWrite)
            let done = try await write { [before = met] write in
                let transaction = write.transaction(in: household)
                var met = before
                let entries = try some.map {
                    try transaction.list($0, inStoreNamed: name == nil ? $0.store : nil, or: usual, met: &met)
                }
                return (entries: entries, met: met)
            }
            (entries, met) = (entries + done.entries, done.met)
        }
        return entries
    }
}

extension Records {
    fileprivate func openStore(named name: String) throws -> Store? {
        try openStores().first { Folding.key($0.name) == Folding.key(name) }
    }

    fileprivate func store(calledFor name: String?) throws -> Store {
        let stores = try openStores()
        let found = if let name { try openStore(named: name) } else { stores.first }
        guard let store = found else {
            throw Problem(
                .missing, code: Problem.unknownStore.code,
                cause: "This household has no store called “\(name ?? "")”.",
                remedy: "Choose one of its stores: \(stores.map(\.name).joined(separator: ", ")).")
        }
        return store
    }
}

extension Transaction {
    /// `met` holds the needs that stand for an earlier line, so that a line that is there twice is added twice.
    fileprivate func list(
        _ item: ListedItem, inStoreNamed name: String?, or usual: Store, met: inout Set<ID<Need>>
    ) throws -> ListImportEntry {
        let text = TypedText.tidied(item.text)
        func entry(_ outcome: ImportEntry.Outcome, in store: Store? = nil, _ message: String? = nil)
            -> ListImportEntry
        {
            ListImportEntry(name: text, store: store?.name, outcome: outcome, message: message)
        }
        do {
            let store = try name.map(store(findingOrAdding:)) ?? usual
            let same = try records.openNeeds(on: store.list, typedAs: text).first { !met.contains($0) }
            let id = same ?? .random()
            met.insert(id)
            guard same == nil else { return entry(.duplicate, in: store) }
            try apply(AddItem(id: id, store: store.id, text: text, note: item.note))
            if item.checked { try apply(ListAsTicked(id: id)) }
            return entry(.imported, in: store)
        } catch let problem as Problem {
            return entry(.failed, problem.message)
        }
    }

    private func store(findingOrAdding name: String) throws -> Store {
        if let store = try records.openStore(named: name) { return store }
        let id = ID<Store>.random()
        try apply(AddStore(id: id, name: name, list: .random()))
        return try records.openStore(id)
    }
}

/// The server's own change: an item that came ticked. No trip records it, since the order of a file is not a
/// walk through the store.
private struct ListAsTicked: Change {
    static let kind = "listAsTicked"
    let id: ID<Need>

    func perform(in transaction: Transaction) throws -> Outcome {
        var need = try transaction.records.need(id)
        need.state = .checked
        try transaction.save(need)
        return .applied
    }
}
