import LarderCore

let listChanges: [any Change.Type] = [
    AddItem.self, EditItem.self, CheckOff.self, Uncheck.self, Remove.self, Restore.self, FinishTrip.self,
    KeepAsTyped.self, CleanUp.self, MoveToStore.self,
]

private func itemText(_ text: String) throws(Problem) -> String {
    try Limit.text(text, "An item", atMost: Limit.itemCharacters)
}

private func amountText(_ text: String?) throws(Problem) -> String? {
    try Limit.optionalText(text, "An amount", atMost: Limit.itemCharacters)
}

private func noteText(_ text: String?) throws(Problem) -> String? {
    try Limit.optionalText(text, "A note", atMost: Limit.itemCharacters)
}

package struct AddItem: Change {
    package static let kind = "addItem"
    package let id: ID<Need>
    let store: ID<Store>
    let text: String
    let note: String?
    /// Whether the text is all name.
    let asTyped: Bool?
    /// From a field of its own. It overrules one in the text, or counts packs of that.
    let amount: String?

    package init(
        id: ID<Need>, store: ID<Store>, text: String, note: String?, asTyped: Bool? = nil,
        amount: String? = nil
    ) {
        self.id = id
        self.store = store
        self.text = text
        self.note = note
        self.asTyped = asTyped
        self.amount = amount
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        guard try transaction.records.fetch(id) == nil else { throw Problem.idTaken }
        let text = try itemText(text)
        let entry = try asTyped == true ? Entry(asTyped: text) : transaction.records.entry(reading: text)
        guard !entry.name.isEmpty else { throw Problem.empty("An item") }
        let list = try transaction.revivedStore(store).list
        let given = try amountText(amount)
        let amount = given.map { Self.amount($0, besides: entry.amount) } ?? entry.amount
        try transaction.save(
            Need(
                id: id, created: transaction.version, list: list,
                item: transaction.item(named: Entry.itemName(entry.name, in: amount) ?? entry.title),
                text: text, name: entry.title, amount: amount?.description ?? given,
                note: Note.joining(entry.remarks, to: noteText(note)),
                author: transaction.device?.member, state: .needed, stamp: transaction.entry.id))
        try transaction.checkLength(of: list)
        return .applied
    }

    /// "500 g mince" with the quantity 2 is two packs of 500 g, and "1 can beans" is two cans.
    static func amount(_ given: String, besides read: Amount?) -> Amount? {
        guard let amount = Amount(given) else { return nil }
        guard amount.unitName == nil, let read, let unit = read.unitName else { return amount }
        return Amount("\(amount) × \(read)") ?? Amount("\(amount) \(unit)") ?? amount
    }
}

struct EditItem: Change {
    static let kind = "editItem"
    let id: ID<Need>
    let name: String?
    let amount: String?
    let note: String?
    /// The state in which the phone showed it. An edit undoes a tick that its author had not seen.
    let shown: Need.State?

    func perform(in transaction: Transaction) throws -> Outcome {
        let old = try transaction.records.need(id)
        var need = old
        if let amount { need.amount = try amountText(amount) }
        if let name {
            need.name = try itemText(name)
            let itemName = Entry.itemName(need.name, in: need.amount.flatMap(Amount.init)) ?? need.name
            need.item = try transaction.item(named: itemName, renaming: old.item)
        }
        if let note { need.note = try noteText(note) }
        try transaction.revise(old, to: need) { $0 == .checked && shown != .needed ? .checked : .needed }
        return .applied
    }
}

struct MoveToStore: Change {
    static let kind = "moveToStore"
    let ids: [ID<Need>]
    let store: ID<Store>

    func perform(in transaction: Transaction) throws -> Outcome {
        let list = try transaction.revivedStore(store).list
        for old in try transaction.needs(ids) where old.state.isOpen {
            var need = old
            (need.list, need.stamp) = (list, transaction.entry.id)
            try transaction.save(need, leaving: old.key)
            if list != old.list { transaction.noteAddition(of: need) }
        }
        try transaction.checkLength(of: list)
        return .applied
    }
}

package struct Remove: Change {
    package static let kind = "remove"
    let needs: [SeenNeed]

    package init(_ line: Line) {
        self.init(needs: line.needs)
    }

    init(needs: [Need]) {
        self.needs = needs.map(SeenNeed.init)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.forEachUnchanged(needs, in: [.needed, .checked]) { need in
            need.state = .removed
        }
    }
}

struct Restore: Change {
    static let kind = "restore"
    let ids: [ID<Need>]

    func perform(in transaction: Transaction) throws -> Outcome {
        let needs = try transaction.needs(ids)
        for need in needs where need.state == .cleared { try transaction.reopenTrip(of: need.id) }
        try transaction.ask(for: needs) { state in
            switch state {
            case .needed, .removed: .needed
            case .checked, .cleared: .checked
            }
        }
        return .applied
    }
}
