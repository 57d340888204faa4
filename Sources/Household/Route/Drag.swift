import LarderCore
import SQLite

let routeChanges: [any Change.Type] = [MoveItem.self, ResetRoute.self]

/// An item dropped between two others, or at an end of the list.
struct Drag {
    let item: ID<KnownItem>
    let after: ID<KnownItem>?
    let before: ID<KnownItem>?
}

/// It names needs and not items, since a phone does not know the item of what it has just added.
struct MoveItem: Change {
    static let kind = "moveItem"
    let store: ID<Store>
    let id: ID<Need>
    let after: ID<Need>?
    let before: ID<Need>?

    func perform(in transaction: Transaction) throws -> Outcome {
        let store = try transaction.records.store(store)
        let item = try transaction.records.need(id).item
        func neighbour(_ need: ID<Need>?) throws -> ID<KnownItem>? {
            try need.flatMap(transaction.records.fetch).flatMap { $0.item == item ? nil : $0.item }
        }
        let drag = try Drag(item: item, after: neighbour(after), before: neighbour(before))
        guard drag.after != nil || drag.before != nil, let lesson = try transaction.records.lesson(from: drag)
        else { return .applied }
        let route = try transaction.records.route(in: store.id, for: transaction.device?.member)
        try transaction.database.execute(
            """
            INSERT INTO drag VALUES (\(transaction.household), \(transaction.entry.id), \(transaction.version),
                \(store.id), \(transaction.device?.member), \(route.owner), \(drag.item), \(drag.after), \(drag.before))
            """)
        if var manual = try transaction.records.manualOrder(of: route) {
            manual.follow(drag)
            try transaction.setPositions(manual.positions, on: route)
        }
        try transaction.learn(lesson, on: route)
        return .applied
    }
}
