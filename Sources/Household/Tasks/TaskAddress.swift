import Foundation
import LarderCore
import SQLite

/// Where a client writes. It finds the need that is meant, which may have another name or list by now.
struct TaskAddress {
    private let name: String
    private let list: MirroredList
    private let mirror: TaskMirror
    private let device: Device
    private let transaction: Transaction
    /// The task that is there.
    private let present: (need: ID<Need>, uid: String)?

    private var records: Records { transaction.records }

    init(_ name: String, in id: ID<ShoppingList>, by device: Device, in transaction: Transaction) throws {
        self.name = name
        self.device = device
        self.transaction = transaction
        mirror = try transaction.refreshTasks()
        let list = try mirror.list(id)
        self.list = list
        present = try transaction.database.fetchOne(
            "SELECT need, uid FROM task WHERE list = \(list.key) AND name = \(name)"
        ) { try ($0.next(), $0.next()) }
    }

    func put(_ sent: Todo, if precondition: TaskPrecondition) throws -> TaskReceipt {
        let need = try present.flatMap { try records.fetch($0.need) } ?? records.need(withUID: sent.uid)
        let named = try check(precondition, for: need?.id)
        guard present == nil || present?.uid == sent.uid else { throw Problem.taskUIDConflict }
        // The text knows best: a client that settles a conflict its own way sends its old copy with a new ETag.
        let origin =
            try sent.origin.flatMap { etag in try need.flatMap { try past(of: $0.id).version(tagged: etag) } }
            ?? named
        var edit: TaskEdit
        if let need {
            edit = try self.edit(need, to: sent, from: origin, if: precondition)
        } else {
            guard sent.text.utf8.count <= Limit.taskBytes else { throw Problem.taskTooLarge }
            edit = try TaskEdit(adding: sent, named: name, to: list, in: transaction)
        }
        let parts = try edit.finish()
        try transaction.refreshTasks(after: edit.drag)
        let now = try mirror.list(list.id)
        try past(of: edit.need).noteSent(
            TaskVersion(
                list: now.key, counter: now.counter, etag: origin?.etag, parts: parts, text: sent.text))
        let stored = try now.resources(where: "name = \(name)", withText: true).first
        return TaskReceipt(
            isNew: present == nil && stored != nil,
            etag: stored.flatMap { $0.text.utf8.elementsEqual(sent.text.utf8) ? $0.etag : nil })
    }

    func delete(if precondition: TaskPrecondition) throws {
        guard let id = try present?.need ?? formerNeed() else { throw Problem.unknownTask }
        let past = past(of: id)
        guard
            let version = try check(precondition, for: id) ?? past.seen(at: transaction.now) ?? past.newest()
        else { throw Problem.unknownTask }
        // Its own last write is nothing that a client has missed.
        let last = try past.lastSent()
        let seen = Set(version.parts.needs + (last?.parts.needs ?? []))
        let needs = try version.parts.needs.compactMap { try records.fetch($0.id) }
        guard present != nil || needs.contains(where: \.state.isOpen) else { throw Problem.unknownTask }
        // The second half of a move.
        guard needs.contains(where: { $0.list == list.id }) else { return }
        if precondition == .none, let last, try finishMove(of: needs, begunBy: last, in: past) { return }
        let unchanged = needs.filter {
            $0.list == list.id && $0.state != .removed && seen.contains(SeenNeed($0))
        }
        guard !unchanged.isEmpty else {
            if case .matches = precondition { throw Problem.taskPreconditionFailed }
            return try reissue()
        }
        if let line = Line(unchanged.filter { $0.state == .needed }) { try transaction.apply(Remove(line)) }
        let bought = unchanged.filter(\.state.isBought).map(\.id)
        if !bought.isEmpty { try transaction.apply(ClearTasks(ids: bought, areDue: false)) }
        try transaction.refreshTasks()
        try past.noteSent(
            TaskVersion(list: list.key, counter: list.counter, etag: nil, parts: version.parts, text: ""))
    }

    /// A task that is sent back to the list that it came from looks like a write to an old address, until the
    /// client deletes it here. False if `last` was no such write.
    private func finishMove(of needs: [Need], begunBy last: TaskVersion, in past: TaskPast) throws -> Bool {
        guard !last.text.isEmpty, last.list != list.key, try past.missedItsList(last),
            let target = try mirror.lists().first(where: { $0.key == last.list })
        else { return false }
        try transaction.apply(MoveToStore(ids: needs.map(\.id), store: target.store))
        let counter = try transaction.refreshTasks().list(target.id).counter
        try past.noteSent(
            TaskVersion(
                list: last.list, counter: counter, etag: last.etag, parts: last.parts, text: last.text))
        return true
    }

    /// A client that was told that it had deleted the task fetches it again only if it gets a new version.
    private func reissue() throws {
        let items = try records.database.fetchAll(
            ID<KnownItem>.self,
            "UPDATE task SET digest = '' WHERE list = \(list.key) AND name = \(name) RETURNING item")
        var refresh = try ListRefresh(of: list, at: transaction.now, after: nil)
        try refresh.run(for: Set(items))
    }

    private func past(of need: ID<Need>) -> TaskPast { TaskPast(mirror: mirror, need: need, device: device) }

    private func formerNeed() throws -> ID<Need>? {
        try records.database.fetchOne(
            ID<Need>.self,
            "SELECT need FROM past_task WHERE list = \(list.key) AND name = \(name) ORDER BY ended DESC LIMIT 1"
        )
    }

    /// Gives the version that it names, if it does.
    private func check(_ precondition: TaskPrecondition, for need: ID<Need>?) throws -> TaskVersion? {
        switch precondition {
        case .none: return nil
        case .absent: if present == nil { return nil }
        case .present: if present != nil { return nil }
        case .matches(let etags):
            for etag in etags {
                if let need, let version = try past(of: need).version(tagged: etag) { return version }
            }
        }
        throw Problem.taskPreconditionFailed
    }

    private func edit(
        _ need: Need, to sent: Todo, from origin: TaskVersion?, if precondition: TaskPrecondition
    )
        throws -> TaskEdit
    {
        let past = past(of: need.id)
        let isListed = try !list.resources(where: "uid = \(sent.uid)", withText: false).isEmpty
        if precondition == .absent && isListed { throw Problem.taskUIDConflict }
        let difference =
            try TaskDifference(of: sent, from: origin, in: past)
            ?? TaskDifference(
                of: sent,
                standingFor: TaskParts(
                    needs: [SeenNeed(need)], title: TaskTitle(name: need.name, amount: need.amount)))
        var edit = try TaskEdit(of: need, by: difference, on: list, in: transaction)
        if present == nil {
            // Only a client that means to make a task here moves one or brings one back. Any other has an old address.
            let isNew =
                try precondition == .absent || precondition == .none && past.lastSent()?.text.isEmpty == true
            let isMove =
                try precondition == .none && (origin.map { $0.list != list.key } ?? !past.wasOn(list))
            if isNew || isMove { try edit.bring(named: name) } else if isListed { edit.rename(to: name) }
        }
        try edit.merge()
        return edit
    }
}

extension Line {
    /// For changes that take a line, to some of its needs.
    init?(_ needs: [Need]) {
        self.init(needs, of: nil, price: nil, mergedNames: [])
    }
}
