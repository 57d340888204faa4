import Foundation
import SQLite

/// Nobody presses "Done" in a task app, so what was completed there leaves the list by itself. Until then it
/// stays a task even if it is cleared, since Reminders may bring back one that goes as it is completed.
extension ClientTask {
    static let lingering: TimeInterval = 24 * 3600
}

/// Takes ticked needs off the list and out of task apps. They stay bought, and their trip goes on.
struct ClearTasks: Change {
    static let kind = "clearTasks"
    let ids: [ID<Need>]
    /// Whether their time is up. A need that has been ticked again in the app since then stays.
    let areDue: Bool

    func perform(in transaction: Transaction) throws -> Outcome {
        let records = transaction.records
        for id in ids {
            if var need = try records.fetch(id), need.state == .checked,
                try !areDue || !records.wasTickedAgain(id)
            {
                need.state = .cleared
                try transaction.save(need)
            }
            if var client = try records.clientTask(of: id), client.clearsAt != nil {
                client.clearsAt = nil
                try transaction.save(client)
            }
        }
        return .applied
    }
}

extension Records {
    /// Cleared needs that are still tasks, oldest first.
    func lingeringNeeds(where condition: SQL) throws -> [Need] {
        try database.fetchAll(
            """
            SELECT \(Need.columns) FROM (
                SELECT id AS lingering FROM client_task INDEXED BY client_task_clearing
                WHERE household = \(household) AND clears_at IS NOT NULL)
            CROSS JOIN need ON household = \(household) AND id = lingering
            WHERE state = \(Need.State.cleared) AND \(condition) ORDER BY created, id
            """, Need.init)
    }

    fileprivate func wasTickedAgain(_ need: ID<Need>) throws -> Bool {
        let written = try database.fetchOne(
            Int.self, "SELECT version FROM client_task WHERE household = \(household) AND id = \(need)")
        return try lastTick(of: need)?.version ?? 0 > written ?? 0
    }
}

extension Households {
    func clearCompletedTasks() async throws {
        let due: SQL = "FROM client_task INDEXED BY client_task_clearing WHERE clears_at <= \(now())"
        for household in try database.read({
            try $0.fetchAll(HouseholdID.self, "SELECT DISTINCT household \(due)")
        }) {
            try await write { write in
                let ids = try write.database.fetchAll(
                    ID<Need>.self, "SELECT id \(due) AND household = \(household)")
                if !ids.isEmpty {
                    try write.transaction(in: household).apply(ClearTasks(ids: ids, areDue: true))
                }
            }
        }
    }
}
