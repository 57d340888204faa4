import Foundation
import SQLite

/// Why a device asks for tasks' texts, which tells what its user can have seen when it next writes.
package enum TaskFetch: Sendable {
    /// To show them.
    case showing
    /// As a step of a sync, which may go on to send a deletion that its user made before.
    case syncing
    /// To write to one. Its user still has what it fetched earlier.
    case lookingUp

    /// How long a sync is taken to go on after it has fetched.
    static let syncSeconds: TimeInterval = 20
}

extension Connection {
    /// Records that the device has a list's tasks as they were at `counter`.
    func note(_ fetch: TaskFetch, ofList key: Int, at counter: Int, by device: Device, now: Date) throws {
        let end: Date? = fetch == .syncing ? now + TaskFetch.syncSeconds : nil
        let isSameSync: SQL = "sync_ends_at > \(now) AND excluded.sync_ends_at IS NOT NULL"
        try execute(
            """
            INSERT INTO task_fetch VALUES (\(key), \(device.id), \(counter), 0, \(end))
            ON CONFLICT DO UPDATE SET counter = excluded.counter,
                before_sync = iif(\(isSameSync), before_sync, counter),
                sync_ends_at = iif(\(isSameSync), sync_ends_at, excluded.sync_ends_at)
            """)
    }
}
