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
        guard let first = bases.first else { return sent.isDone }
        let change = sent.completion(since: first)
        return bases.allSatisfy { sent.completion(since: $0) == change } ? change : nil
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

    private var isEmpty: Bool {
        !changesSummary && !changesDescription && completion == nil && newNumber == nil
            && changedExtras.isEmpty
    }
}

extension TaskDifference {
    /// For a new task, or one of which no version is left: all that it says counts.
    init(of sent: Todo, standingFor parts: TaskParts) {
        self.init(sent: sent, parts: parts, bases: [])
    }

    /// `origin` is the version that the text or the request names. Nil if nothing is known of the task.
    init?(of sent: Todo, from origin: TaskVersion?, in past: TaskPast) throws {
        let last = try past.lastSent().flatMap { $0.text.isEmpty ? nil : $0 }
        guard let origin else {
            // The very text of its last write is a retry, whatever it has fetched since.
            let held = try last.flatMap { $0.text == sent.text ? [$0] : nil } ?? past.held()
            try self.init(of: sent, fromOneOf: held.isEmpty ? past.newest().map { [$0] } ?? [] : held)
            return
        }
        if let last, last.etag == origin.etag {
            try self.init(of: sent, from: origin, againAfter: last)
        } else if let last, !sent.wasServed, try !last.todo().wasServed {
            // It has made the task, and may have its ETag without having taken its text.
            try self.init(of: sent, fromOneOf: last.text == sent.text ? [last] : [origin, last])
        } else if let shown = try past.shown(inPlaceOf: origin) {
            // It fetches the task to edit it, and may write all that it shows over that, as Home Assistant does.
            let base = try origin.todo()
            try self.init(
                sent: sent, parts: sent.summary == base.summary ? origin.parts : shown.parts,
                bases: [base, shown.todo()])
        } else {
            try self.init(sent: sent, parts: origin.parts, bases: [origin.todo()])
        }
    }

    /// The likeliest version comes first.
    private init?(of sent: Todo, fromOneOf versions: [TaskVersion]) throws {
        let candidates = try versions.map { version in
            let todo = try version.todo()
            return (parts: version.parts, todo: todo, distance: sent.distance(from: todo))
        }
        // The smallest edit explains it best. But going back to an older version is an edit of the newest.
        guard let likeliest = candidates.first,
            let nearest = candidates.min(by: { $0.distance < $1.distance })
        else { return nil }
        let base = nearest.distance == 0 ? likeliest : nearest
        self.init(sent: sent, parts: base.parts, bases: [base.todo])
    }

    /// A client that has not read its last write back still names the version before that. So does a second app
    /// with the same token, which must not take that write back.
    private init(of sent: Todo, from origin: TaskVersion, againAfter last: TaskVersion) throws {
        let (base, written) = try (origin.todo(), last.todo())
        let rival = TaskDifference(sent: sent, parts: origin.parts, bases: [base, written])
        let isSavedSince = sent.modified != base.modified && sent.modified >= written.modified
        let repeatsItsWords =
            sent.summary != base.summary && sent.summary == written.summary
            || sent.description != base.description && sent.description == written.description
        // A second app would have had no reason to send this.
        let onlyTakesBack = rival.isEmpty && sent.completion(since: base) == nil
        let isSequel = sent.sequence > written.sequence || isSavedSince && (repeatsItsWords || onlyTakesBack)
        self = isSequel ? TaskDifference(sent: sent, parts: last.parts, bases: [written]) : rival
    }
}
