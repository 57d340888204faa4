import Crypto
import Foundation
import LarderCore
import SQLite

/// A write to one household. Whatever the door, every change goes through `apply`.
package final class Transaction {
    package let records: Records
    /// Nil when the server itself acts.
    let device: Device?
    /// The log entry being made. Rows that the change writes carry its version.
    private(set) var entry = Entry(id: .random(), version: 0)
    /// Routes already read, since a pasted list places many new items by the same ones.
    var routes: [RouteID: Route] = [:]
    package var learnedAhead: LearnedAhead?
    let write: Write

    struct Entry {
        let id: ChangeID
        let version: Int
        /// Values that the change overwrote, by row and field.
        fileprivate var replaced: [String: [String: String?]] = [:]
    }

    init(_ write: Write, in household: HouseholdID, by device: Device?) {
        self.write = write
        self.device = device
        records = Records(database: write.database, household: household, viewer: device?.member)
    }

    package var now: Date { write.now }
    var database: Connection { records.database }
    var household: HouseholdID { records.household }
    var version: Int { entry.version }

    /// Applies a change for a caller who is waiting, and throws if it is rejected.
    package func apply(_ change: some Change) throws {
        let outcome = try apply(.success(change), kind: type(of: change).kind, id: .random())
        if case .rejected(let problem) = outcome { throw problem }
    }

    /// Applies a change from an outbox once, however often it arrives. It throws only when the disk
    /// fails; any other failure is logged as a rejection, so that it cannot block the outbox.
    func apply(_ queued: QueuedChange) throws -> ChangeResult {
        try records.loggedResult(of: queued.id)
            ?? ChangeResult(id: queued.id, apply(queued.change, kind: queued.kind, id: queued.id))
    }

    /// Applies work of the server's own that has no arguments worth logging, and throws if it is rejected.
    func apply(_ kind: String, _ effect: () throws -> Void) throws {
        let outcome = try log(kind, id: .random(), arguments: nil) {
            try effect()
            return .applied
        }
        if case .rejected(let problem) = outcome { throw problem }
    }

    /// Keeps what a field held before this change overwrote it.
    func noteReplaced<Subject>(_ field: String, of row: ID<Subject>, was old: String?, is new: String?) {
        if old != new { entry.replaced[row.rawValue, default: [:]][field] = .some(old) }
    }

    private func apply(_ change: Result<any Change, Problem>, kind: String, id: ChangeID) throws -> Outcome {
        try log(kind, id: id, arguments: (try? change.get())?.arguments()) {
            try change.get().perform(in: self)
        }
    }

    private func log(_ kind: String, id: ChangeID, arguments: String?, _ effect: () throws -> Outcome) throws
        -> Outcome
    {
        entry = Entry(id: id, version: try records.head().version + 1)
        let outcome = try attempt(effect)
        // They may be past every limit, and the phone keeps a rejected change itself.
        let arguments = if case .rejected = outcome { String?.none } else { arguments }
        let replaced = entry.replaced.isEmpty ? nil : try JSON.text(entry.replaced)
        try database.execute(
            """
            INSERT INTO change_log VALUES (
                \(household), \(version), \(Crypto.randomBytes(6).hex), \(id), \(device?.id), \(now), \(kind),
                \(arguments), \(ChangeResult(id: id, outcome).json()), \(replaced))
            """)
        write.changedHouseholds.insert(household)
        return outcome
    }

    private func attempt(_ effect: () throws -> Outcome) throws -> Outcome {
        do {
            return try database.savepoint(effect)
        } catch let error as DatabaseError where error.kind != .statement {
            throw error
        } catch {
            if !(error is Problem) { Log.write("A change failed: \(error)") }
            routes = [:]
            entry.replaced = [:]
            return .rejected(Problem(error))
        }
    }
}
