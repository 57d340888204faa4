import SQLite

/// A task that a client has given another sort number.
struct TaskDrag {
    let need: ID<Need>
    /// Nil if another task has it.
    let number: Int?

    /// Teaches the route. Nil if the task keeps its neighbours, or if the client numbers in a way of its own.
    init?(of need: ID<Need>, to number: Int, on list: MirroredList, in transaction: Transaction) throws {
        let open: [(need: ID<Need>, number: Int)] = try transaction.database.fetchAll(
            "SELECT need, number FROM task WHERE list = \(list.key) AND NOT completed ORDER BY number"
        ) { try ($0.next(), $0.next()) }
        guard SortNumbers.range.contains(number), let from = open.firstIndex(where: { $0.need == need })
        else {
            return nil
        }
        let others = open.filter { $0.need != need }
        // With another task's number, it has passed that one.
        let to = others.count { number > open[from].number ? $0.number <= number : $0.number < number }
        guard to != from else { return nil }
        try transaction.apply(
            MoveItem(
                store: list.store, id: need, after: others[..<to].last?.need,
                before: others[to...].first?.need))
        self.need = need
        self.number = others.contains { $0.number == number } ? nil : number
    }
}
