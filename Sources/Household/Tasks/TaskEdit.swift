import Foundation
import LarderCore

/// Makes the changes that a client's write stands for.
struct TaskEdit {
    /// How far from now a `COMPLETED` is believed.
    private static let believedTimes: ClosedRange<TimeInterval> = (-7 * 86400)...3600

    /// The one that was written to.
    let need: ID<Need>
    private(set) var drag: TaskDrag?

    private let difference: TaskDifference
    private let list: MirroredList
    private let transaction: Transaction
    /// The needs that the client's version stood for, less those that have gone another way since.
    private let ids: [ID<Need>]
    private let versionBefore: Int
    private var client: ClientTask
    /// What the summary that was sent says.
    private var title: TaskTitle
    private var completion: Bool?
    /// The needs that it has left ticked.
    private var ticked: Set<ID<Need>> = []

    private var records: Records { transaction.records }
    private var sent: Todo { difference.sent }

    init(of need: Need, by difference: TaskDifference, on list: MirroredList, in transaction: Transaction)
        throws
    {
        let records = transaction.records
        let all = try difference.parts.needs.compactMap { try records.fetch($0.id) }
        let lead = need.state.isOpen ? need : all.first(where: \.state.isOpen) ?? need
        ids = all.filter { $0.key == lead.key && ($0.state.isOpen == lead.state.isOpen) }.map(\.id)
        self.need = need.id
        self.difference = difference
        self.list = list
        self.transaction = transaction
        versionBefore = try records.head().version
        client = try records.clientTask(of: need.id) ?? ClientTask(for: need.id)
        title = difference.parts.title
        completion = difference.completion
    }

    /// A new task is a new need, so one for an item that is listed joins that line.
    init(adding sent: Todo, named name: String, to list: MirroredList, in transaction: Transaction) throws {
        guard !TypedText.tidied(sent.summary).isEmpty else { throw Problem.invalidTask("it has no SUMMARY") }
        let text = try Limit.text(sent.summary, "An item", atMost: Limit.itemCharacters)
        let title = TaskTitle(try transaction.records.entry(reading: text))
        let note = Note.without(title.remarks, in: Note.made(of: title.remarks, and: sent.description))
        let addition = AddItem(id: .random(), store: list.store, text: text, note: note)
        try transaction.apply(addition)
        let need = try transaction.records.need(addition.id)
        let parts = TaskParts(needs: [SeenNeed(need)], title: title)
        try self.init(of: need, by: TaskDifference(of: sent, standingFor: parts), on: list, in: transaction)
        (client.name, client.uid, client.description) = (name, sent.uid, sent.description)
        client.spelling = ClientTask.Spelling(summary: sent.summary, title: title)
        if sent.isDone { try tick() }
    }

    mutating func rename(to name: String) {
        client.name = name
    }

    /// Puts it on this list, from another or from among the deleted.
    mutating func bring(named name: String) throws {
        client.name = name
        if try needs().contains(where: { !$0.state.isOpen }) {
            try transaction.apply(Restore(ids: ids))
            completion = sent.isDone
            ticked.formUnion(ids)
        }
        if try needs().contains(where: { $0.list != list.id }) {
            try transaction.apply(MoveToStore(ids: ids, store: list.store))
        }
    }

    mutating func merge() throws {
        if completion == false, let line = try Line(needs().filter(\.state.isBought)) {
            try transaction.apply(Uncheck(line.needs))
        }
        if difference.changesSummary || difference.changesDescription { try reword() }
        if completion == true { try tick() }
        if completion == nil, let number = difference.newNumber {
            drag = try TaskDrag(of: need, to: number, on: list, in: transaction)
        }
    }

    /// Keeps what the needs cannot hold, and gives what the text that was sent now stands for.
    mutating func finish() throws -> TaskParts {
        let fields = difference.changedExtras
        var changed: [ClientTask] = []
        for id in Set(ids + [need]).sorted() {
            let stored = try records.clientTask(of: id) ?? ClientTask(for: id)
            var task = id == need ? client : stored
            if !fields.isEmpty {
                var extras = TaskExtras(stored: task.extras)
                extras.take(fields, from: id == need ? sent.extras : TaskExtras())
                task.extras = try extras.stored()
                guard task.extras?.utf8.count ?? 0 <= Limit.taskBytes + Limit.taskBytes / 8 else {
                    throw Problem.taskTooLarge
                }
            }
            if ticked.contains(id) { task.clearsAt = transaction.now + ClientTask.lingering }
            if completion == false { task.clearsAt = nil }
            if try task != stored || id == need && records.head().version != versionBefore {
                changed.append(task)
            }
        }
        if !changed.isEmpty {
            try transaction.apply("keepTask") {
                for var task in changed {
                    if task.id == need {
                        (task.named, task.sequence) = (transaction.version, max(task.sequence, sent.sequence))
                    }
                    try transaction.save(task)
                }
            }
        }
        return TaskParts(needs: try needs().map(SeenNeed.init), title: title)
    }

    private func needs() throws -> [Need] { try ids.compactMap(records.fetch) }

    private mutating func tick() throws {
        guard let line = try Line(needs().filter { $0.state == .needed }) else { return }
        let now = transaction.now
        let time = sent.completedAt.flatMap {
            Self.believedTimes.contains($0.timeIntervalSince(now)) ? $0 : nil
        }
        let store = try records.openStores().first { $0.list == line.needs.first?.list }?.id ?? list.store
        try transaction.apply(CheckOff(line.needs, in: store, at: time ?? now))
        ticked.formUnion(line.needs.map(\.id))
    }

    /// The name, the amount and the note each change only if the client changed them.
    private mutating func reword() throws {
        let needs = try needs()
        guard let line = Line(needs) else { return }
        let (old, shown) = (title, try TaskWording(of: line, sentAs: records.clientTasks(of: needs)))
        if difference.changesSummary {
            title = try TaskTitle(reading: sent.summary, editedFrom: old, in: records)
            client.spelling = ClientTask.Spelling(summary: sent.summary, title: title)
        }
        var note = line.note
        if difference.changesDescription || title.remarks != old.remarks {
            let kept =
                old.remarks != nil && Note.starts(line.note, with: old.remarks)
                ? old.remarks : shown.title.remarks
            client.description =
                difference.changesDescription ? sent.description : Note.without(kept, in: shown.description)
            note = Note.made(of: title.remarks == old.remarks ? kept : title.remarks, and: client.description)
        }
        let changesAmount = title.amount != old.amount && title.amount != line.amount
        let changesName = title.name != old.name && title.name != line.name
        guard changesName || changesAmount || note != line.note else { return }
        // An edit would put what has been bought and cleared back on the list as needed.
        let cleared = needs.filter { $0.state == .cleared }.map(\.id)
        if !cleared.isEmpty { try transaction.apply(Restore(ids: cleared)) }
        ticked.formUnion(cleared)
        // The name goes with an amount, since tomatoes in cans are another item.
        let edit = NeedEdit(
            name: changesName ? title.name : changesAmount ? needs.first?.name : nil,
            amount: changesAmount ? title.amount ?? "" : nil, note: note == line.note ? nil : note ?? "")
        try transaction.edit(line, edit, category: nil)
    }
}
