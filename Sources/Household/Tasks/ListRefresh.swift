import Crypto
import Foundation
import LarderCore
import SQLite

/// Brings one list's tasks into step with its lines. A task that would read the same is left as it is.
struct ListRefresh {
    /// What is stored of a task, but for its text.
    private struct Stored {
        let need: ID<Need>
        let item: ID<KnownItem>
        let position: Double
        let number: Int
        let digest: String
        let parts: String

        func isPlaced(like draft: TaskDraft) -> Bool { (position, item) == (draft.position, draft.item) }
    }

    private let list: MirroredList
    private let drafter: TaskDrafter
    private let now: Date
    private let drag: TaskDrag?
    private var counter: Int

    private var database: Connection { list.records.database }

    init(of list: MirroredList, at now: Date, after drag: TaskDrag?) throws {
        self.list = list
        self.now = now
        self.drag = drag
        drafter = try TaskDrafter(for: list)
        counter = list.counter
    }

    /// Nil stands for all items.
    mutating func run(for items: Set<ID<KnownItem>>?) throws {
        let drafts = try items?.sorted().flatMap(drafter.drafts(of:)) ?? drafter.allDrafts()
        let old = try keep(
            items?.flatMap { try stored(where: "item = \($0)") } ?? stored(where: "true"), for: drafts)
        if try items == nil || !fitEach(drafts, over: old) { try renumber(with: drafts) }
        if counter != list.counter { try list.advance(to: counter) }
    }

    mutating func retireAll() throws {
        _ = try keep(stored(where: "true"), for: [])
        if counter != list.counter { try list.advance(to: counter) }
    }

    /// Fits each task between its neighbours, and gives up if others may have to move.
    private mutating func fitEach(_ drafts: [TaskDraft], over old: [ID<Need>: Stored]) throws -> Bool {
        let moved = drafts.filter { old[$0.need]?.isPlaced(like: $0) == false }
        guard moved.count <= 1 else { return false }
        for draft in moved + drafts.filter({ $0.need != moved.first?.need }) {
            let stored = old[draft.need]
            let stays = stored?.isPlaced(like: draft) == true
            guard let number = try stays ? stored?.number : fit(draft, was: stored?.number) else {
                return false
            }
            try save(draft, numbered: number, over: stored)
        }
        return true
    }

    /// Numbers the whole list. Of the tasks without a draft, only those that must give way are read.
    private mutating func renumber(with drafts: [TaskDraft]) throws {
        let old = Dictionary(try stored(where: "true").map { ($0.need, $0) }) { first, _ in first }
        let drafted = Dictionary(drafts.map { ($0.need, $0) }) { first, _ in first }
        var order = drafts.map {
            (position: $0.position, item: $0.item, number: old[$0.need]?.number ?? .max, need: $0.need)
        }
        order += old.values.filter { drafted[$0.need] == nil }.map {
            ($0.position, $0.item, $0.number, $0.need)
        }
        order.sort { $0 < $1 }
        let numbers = SortNumbers.assign(
            keeping: order.map { wantedNumber(of: $0.need, was: old[$0.need]?.number) })
        for (task, number) in zip(order, numbers) where drafted[task.need] != nil || number != task.number {
            guard
                let draft = try drafted[task.need]
                    ?? drafter.drafts(of: task.item).first(where: { $0.need == task.need })
            else { continue }
            try save(draft, numbered: number, over: old[task.need])
        }
    }

    private func wantedNumber(of need: ID<Need>, was number: Int?) -> Int? {
        drag?.need == need ? drag?.number : number
    }

    private func fit(_ draft: TaskDraft, was old: Int?) throws -> Int? {
        func neighbour(_ side: SQL, _ order: SQL) throws -> Int? {
            try database.fetchOne(
                Int.self,
                """
                SELECT number FROM task INDEXED BY task_by_place
                WHERE list = \(list.key) AND (position, item) \(side) (\(draft.position), \(draft.item))
                    AND need != \(draft.need)
                ORDER BY position \(order), item \(order), number \(order) LIMIT 1
                """)
        }
        let (lower, upper) = try (neighbour("<=", "DESC"), neighbour(">", "ASC"))
        if let number = wantedNumber(of: draft.need, was: old), number > lower ?? .min, number < upper ?? .max
        {
            return number
        }
        return SortNumbers.spread(1, after: lower, before: upper)?.first
    }

    private func stored(where condition: SQL) throws -> [Stored] {
        try database.fetchAll(
            "SELECT need, item, position, number, digest, parts FROM task WHERE list = \(list.key) AND \(condition)"
        ) {
            try Stored(
                need: $0.next(), item: $0.next(), position: $0.next(), number: $0.next(),
                digest: $0.next(), parts: $0.next())
        }
    }

    /// Retires those that no draft goes on with, and gives the others.
    private mutating func keep(_ tasks: [Stored], for drafts: [TaskDraft]) throws -> [ID<Need>: Stored] {
        let wanted = Set(drafts.map(\.need))
        var kept: [ID<Need>: Stored] = [:]
        for task in tasks {
            if wanted.contains(task.need) {
                kept[task.need] = task
            } else {
                counter += 1
                try retire(task.need)
            }
        }
        return kept
    }

    private func row(of need: ID<Need>) -> SQL {
        "rowid = (SELECT rowid FROM task INDEXED BY task_by_need WHERE need = \(need) AND list = \(list.key))"
    }

    private func retire(_ need: ID<Need>) throws {
        try database.execute(
            """
            INSERT INTO past_task SELECT list, \(counter), counter, need, name, etag, parts, text FROM task
            WHERE \(row(of: need))
            """)
        try database.execute("DELETE FROM task WHERE \(row(of: need))")
    }

    private mutating func save(_ draft: TaskDraft, numbered number: Int, over old: Stored?) throws {
        let (digest, parts) = (draft.digest(), try JSON.text(draft.parts))
        if let old, (old.digest, old.number) == (digest, number) {
            guard old.parts != parts || !old.isPlaced(like: draft) else { return }
            try database.execute(
                """
                UPDATE task SET parts = \(parts), position = \(draft.position), item = \(draft.item)
                WHERE \(row(of: draft.need))
                """)
            return
        }
        counter += 1
        try retire(draft.need)
        let etag = Crypto.randomBytes(8).hex
        try database.execute(
            """
            INSERT INTO task VALUES (\(list.key), \(freeName(for: draft)), \(draft.uid), \(etag),
                \(draft.completed == nil ? 0 : 1), \(counter), \(draft.need), \(draft.item), \(draft.position),
                \(number), \(digest), \(parts), \(draft.text(numbered: number, etag: etag, at: now)))
            """)
    }

    /// Two tasks that clients gave one name can meet on a list, as when a deleted one is restored.
    private func freeName(for draft: TaskDraft) throws -> String {
        var (name, tries) = (draft.name, 0)
        while try !stored(where: "name = \(name)").isEmpty {
            tries += 1
            name = "\(draft.need.rawValue)-\(tries).ics"
        }
        return name
    }
}
