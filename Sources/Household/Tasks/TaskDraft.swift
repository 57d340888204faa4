import Crypto
import Foundation
import ICalendar
import LarderCore
import SQLite

/// What a version of a task stood for.
struct TaskParts: Codable {
    var needs: [SeenNeed]
    var title: TaskTitle
}

/// A line on its way to being a task.
struct TaskDraft {
    /// The one that it is named after: that which a client last wrote to, or else the oldest.
    let need: ID<Need>
    let item: ID<KnownItem>
    let position: Double
    let completed: Date?
    let parts: TaskParts
    private let wording: TaskWording
    /// That of `need` first.
    private let clients: [ClientTask]

    private var own: ClientTask {
        clients.first.flatMap { $0.id == need ? $0 : nil } ?? ClientTask(for: need)
    }
    var name: String { own.name }
    var uid: String { own.uid }

    fileprivate init(
        _ line: Line, clients: [ClientTask], item: ID<KnownItem>, position: Double, completed: Date?
    ) {
        need = clients.first.flatMap { $0.named == nil ? nil : $0.id } ?? line.id
        wording = TaskWording(of: line, sentAs: clients)
        parts = TaskParts(needs: line.needs.map(SeenNeed.init), title: wording.title)
        self.clients = clients
        self.item = item
        self.position = position
        self.completed = completed
    }

    /// It differs whenever the text would, but for the sort number, and is far cheaper to make. A need that
    /// joins the line makes a new version too, so that deleting the old one does not take it along.
    func digest() -> String {
        let fields =
            [name, uid, wording.summary, wording.description ?? "", "\(own.sequence)"]
            + [completed.map { "\($0.milliseconds)" } ?? ""] + clients.compactMap(\.extras)
            + parts.needs.map(\.id.rawValue)
        return Crypto.sha256(fields.joined(separator: "\0")).prefix(12).hex
    }

    func text(numbered number: Int, etag: String, at now: Date) throws -> String {
        var extras = TaskExtras()
        for client in clients { extras.inherit(from: TaskExtras(stored: client.extras)) }
        var properties = [
            try Property("UID", text: uid), Property("DTSTAMP", time: now),
            Property("LAST-MODIFIED", time: now),
            Property("SEQUENCE", value: "\(own.sequence)"), try Property("SUMMARY", text: wording.summary),
        ]
        if let description = wording.description {
            try properties.append(Property("DESCRIPTION", text: description))
        }
        properties.append(Property("STATUS", value: completed == nil ? "NEEDS-ACTION" : "COMPLETED"))
        if let completed {
            properties += [
                Property("COMPLETED", time: completed), Property("PERCENT-COMPLETE", value: "100"),
            ]
        }
        properties += [Property(Todo.sortOrder, value: "\(number)"), Property(Todo.version, value: etag)]
        // Thunderbird would show its formatted copy in place of a note that has been edited since.
        if wording.description != own.description { extras.dropFormattedDescription() }
        return try extras.text(around: properties)
    }
}

/// Reads a list's lines as drafts.
struct TaskDrafter {
    private let list: MirroredList
    private let route: RouteID
    private let mergedNames: Set<String>

    private var records: Records { list.records }

    init(for list: MirroredList) throws {
        self.list = list
        route = try list.records.route(in: list.store, for: list.records.viewer)
        mergedNames = try list.records.mergedNames()
    }

    func allDrafts() throws -> [TaskDraft] {
        let needs = try records.openNeeds(on: list.id) + records.lingeringNeeds(where: "list = \(list.id)")
        return try Dictionary(grouping: needs, by: \.item).flatMap(drafts)
    }

    func drafts(of item: ID<KnownItem>) throws -> [TaskDraft] {
        try drafts(
            of: item,
            needs: records.openNeeds(for: Need.Key(list: list.id, item: item))
                + records.lingeringNeeds(where: "list = \(list.id) AND item = \(item)"))
    }

    private func drafts(of item: ID<KnownItem>, needs: [Need]) throws -> [TaskDraft] {
        guard !needs.isEmpty else { return [] }
        let position = try records.place(of: item, on: route)?.position ?? .greatestFiniteMagnitude
        let known = mergedNames.isEmpty ? nil : try records.fetch(item)
        return try [Need.State.cleared, .checked, .needed].compactMap { state in
            let needs = needs.filter { $0.state == state }
            guard let line = Line(needs, of: known, price: nil, mergedNames: mergedNames) else { return nil }
            return try TaskDraft(
                line, clients: records.clientTasks(of: needs), item: item, position: position,
                completed: state.isBought ? needs.map(boughtAt).max() : nil)
        }
    }

    /// An import may have brought a ticked need without a tick.
    private func boughtAt(_ need: Need) throws -> Date {
        try records.lastTick(of: need.id)?.at ?? Date(timeIntervalSince1970: 0)
    }
}

extension Records {
    func lastTick(of need: ID<Need>) throws -> (version: Int, at: Date)? {
        try database.fetchOne(
            """
            SELECT created, at FROM tick INDEXED BY tick_by_need WHERE household = \(household) AND need = \(need)
            ORDER BY created DESC LIMIT 1
            """
        ) { try ($0.next(), $0.next()) }
    }
}
