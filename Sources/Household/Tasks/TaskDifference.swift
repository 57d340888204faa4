/// What a client has changed in a task, going by the version that it had.
struct TaskDifference {
    let sent: Todo
    /// What the client's version stood for.
    let parts: TaskParts
    /// A field has changed if it differs from all of these.
    private let bases: [Todo]

    var changesSummary: Bool { bases.allSatisfy { $0.summary != sent.summary } }
    var changesDescription: Bool { bases.allSatisfy { $0.description != sent.description } }

    var completion: Bool? {
        let each = bases.map(sent.completion(since:))
        return each.contains(nil) ? nil : each.first ?? sent.isDone
    }

    var newNumber: Int? {
        !bases.isEmpty && bases.allSatisfy { $0.number != nil && $0.number != sent.number }
            ? sent.number : nil
    }

    var changedExtras: Set<TaskExtras.Field> {
        let each = bases.map { sent.extras.fields(differingFrom: $0.extras) }
        return each.dropFirst().reduce(each.first ?? sent.extras.fields(differingFrom: TaskExtras())) {
            $0.intersection($1)
        }
    }

    /// `origin` is the version that the request or the text names. Nil if nothing is known of the task.
    init?(of sent: Todo, from origin: TaskVersion?, in past: TaskPast) throws {
        self.sent = sent
        if let origin {
            // A client that has not read its last write back still names the version before that. So does a second
            // app with the same token, and only a higher SEQUENCE tells the two apart.
            if let last = try past.lastSent(), last.etag == origin.etag, !last.text.isEmpty {
                let todo = try last.todo()
                (parts, bases) =
                    sent.sequence > todo.sequence
                    ? (last.parts, [todo]) : (origin.parts, [try origin.todo(), todo])
            } else {
                (parts, bases) = (origin.parts, [try origin.todo()])
            }
            return
        }
        // The very text of its last write is a retry, whatever it has fetched since.
        var held = try past.lastSent().flatMap { $0.text == sent.text ? [$0] : nil } ?? past.held()
        if held.isEmpty, let newest = try past.newest() { held = [newest] }
        let candidates = try held.map { version in
            let todo = try version.todo()
            return (parts: version.parts, todo: todo, distance: sent.distance(from: todo))
        }
        // The smallest edit explains it best. But going back to an older version is an edit of the newest.
        guard let likeliest = candidates.first,
            let nearest = candidates.min(by: { $0.distance < $1.distance })
        else { return nil }
        let base = nearest.distance == 0 ? likeliest : nearest
        (parts, bases) = (base.parts, [base.todo])
    }

    /// For a new task, or one of which no version is left: all that it says counts.
    init(of sent: Todo, standingFor parts: TaskParts) {
        self.sent = sent
        self.parts = parts
        bases = []
    }
}
