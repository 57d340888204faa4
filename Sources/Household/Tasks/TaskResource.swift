/// A list as task apps see it.
package struct TaskList: Sendable {
    package let id: ID<ShoppingList>
    /// Those of the stores that show it.
    package let name: String
    /// It changes whenever one of its tasks does, and only then. It has only letters, digits and a hyphen.
    package let token: String
    /// As the asking device chose them.
    package let color: String?
    package let order: Int?
}

/// A line as task apps see it.
package struct TaskResource: Sendable {
    /// The last part of its address, without percent-encoding.
    package let name: String
    package let uid: String
    /// Without quotes.
    package let etag: String
    package let isCompleted: Bool
    /// A whole `VCALENDAR`. Empty if it was not asked for.
    package let text: String
}

package enum TaskSelection: Sendable {
    case all
    /// A name that the list does not have is passed over.
    case named([String])
}

/// What has happened to a list since a token.
package struct TaskChanges: Sendable {
    package let changed: [TaskResource]
    /// Names that the list no longer has.
    package let removed: [String]
    package let token: String
}

/// What a client expects to find at the address that it writes to.
package enum TaskPrecondition: Equatable, Sendable {
    case none
    /// `If-None-Match: *`.
    case absent
    /// `If-Match: *`.
    case present
    /// `If-Match`, without quotes. An earlier version's ETag passes, and the write is merged.
    case matches([String])
}

/// What became of a task that was sent.
package struct TaskReceipt: Sendable {
    /// Whether there is now a task at an address that had none.
    package let isNew: Bool
    /// Nil unless the task is now the very bytes that were sent.
    package let etag: String?
}
