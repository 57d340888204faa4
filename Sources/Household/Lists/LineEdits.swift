import LarderCore
import SQLite

/// What is nil stays as it is, and "" clears an amount or a note.
package struct NeedEdit: Sendable {
    let name, amount, note: String?

    package init(name: String?, amount: String?, note: String?) {
        (self.name, self.amount, self.note) = (name, amount, note)
    }

    fileprivate var isEmpty: Bool { name == nil && amount == nil && note == nil }
}

/// The changes that stand for what a caller who is waiting does to a line.
extension Transaction {
    /// An amount or a note is that of the whole line, so its oldest need takes it and the others lose theirs.
    package func edit(_ line: Line, _ whole: NeedEdit, category: Category?) throws {
        let rest = NeedEdit(
            name: whole.name, amount: whole.amount.map { _ in "" }, note: whole.note.map { _ in "" })
        for need in line.needs { try edit(need: need.id, need.id == line.id ? whole : rest) }
        if let category { try apply(SetCategory(id: line.id, category: category)) }
    }

    package func edit(need id: ID<Need>, _ edit: NeedEdit) throws {
        guard !edit.isEmpty else { return }
        let state = try records.need(id).state
        try apply(EditItem(id: id, name: edit.name, amount: edit.amount, note: edit.note, shown: state))
    }

    package func remove(need id: ID<Need>) throws {
        try apply(Remove(needs: [records.need(id)]))
    }

    /// Brings a need back, with those of its item that left the list along with it.
    package func restoreLine(_ id: ID<Need>) throws {
        let need = try records.need(id)
        guard !need.state.isOpen else { return }
        let along = try records.fetchAll(
            Need.self,
            where: """
                item = \(need.item) AND list = \(need.list) AND state = \(need.state)
                AND version = (SELECT version FROM need WHERE household = \(household) AND id = \(id))
                """)
        try apply(Restore(ids: along.map(\.id)))
    }

    package func move(_ line: Line, toStore store: Store) throws {
        try apply(MoveToStore(ids: line.needs.map(\.id), store: store.id))
    }

    /// One neighbour is enough: the other is the line that stands next to that one now.
    package func drag(_ line: Line, in store: Store, after: ID<Need>?, before: ID<Need>?) throws {
        let others = try records.lines(in: store).filter { $0.needs.first?.item != line.needs.first?.item }
        func place(of id: ID<Need>?) throws -> Int? {
            guard let id else { return nil }
            let neighbour = try records.line(id, in: store)
            return others.firstIndex { $0.id == neighbour.id }
        }
        let (above, below) = try (place(of: after).map { $0 + 1 }, place(of: before))
        guard let gap = above ?? below, gap == below ?? gap else {
            throw Problem(
                code: "invalid_position", cause: "That names no gap between the list's other lines.",
                remedy: "Give another item's line as \"after\" or as \"before\".")
        }
        try apply(
            MoveItem(
                store: store.id, id: line.id, after: others[..<gap].last?.id, before: others[gap...].first?.id
            ))
    }
}
