import Foundation
import LarderCore
import SQLite

/// A timer that the whole household sees. Phones count it down and ring; the server keeps it, and pushes its end.
struct KitchenTimer: StoredRow {
    enum State: String, Encodable, Storable { case set, removed }

    static let type = "timer"
    static let table: SQL = "timer"
    static let columns: SQL = "id, state, name, recipe, step, seconds, rest, rounds, started_at, paused_at"
    /// Word for word the condition of the index `timer_set`.
    static let isSet: SQL = "state = 'set'"

    let id: ID<KitchenTimer>
    let state: State
    let name: String
    @Nullable var recipe: ID<StoredRecipe>?
    @Nullable var step: String?
    let seconds: Double
    let rest: Double
    let rounds: Int
    let startedAt: Double
    @Nullable var pausedAt: Double?
}

extension KitchenTimer {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), state: row.next(), name: row.next(), recipe: row.next(), step: row.next(),
            seconds: row.next(), rest: row.next(), rounds: row.next(), startedAt: row.next(),
            pausedAt: row.next())
    }
}

/// Starts, pauses, resumes or changes a timer, and brings back a removed one.
struct SetTimer: Change {
    static let kind = "setTimer"
    let id: ID<KitchenTimer>
    let name: String
    let recipe: ID<StoredRecipe>?
    let step: String?
    let seconds: Double
    let rest: Double
    let rounds: Int
    let startedAt: Double
    let pausedAt: Double?
    /// Spares a timer that someone stopped meanwhile from coming back.
    let onlyIfSet: Bool?

    private static let day: TimeInterval = 24 * 60 * 60

    /// How long it is kept if nobody touches it. Counted from now, so that no two clocks are compared.
    private var lifetime: TimeInterval {
        Double(rounds) * (seconds + rest) + (pausedAt == nil ? 1 : 30) * Self.day
    }

    func perform(in transaction: Transaction) throws -> Outcome {
        let longest = Double(Limit.timerDays) * Self.day
        guard seconds > 0, seconds <= longest, (0...longest).contains(rest),
            (1...Limit.timerRounds).contains(rounds)
        else {
            throw Problem(
                code: "invalid_timer",
                cause: """
                    A timer has 1 to \(Limit.written(Limit.timerRounds)) rounds, each longer than nothing and \
                    at most \(Limit.timerDays) days, as is a rest.
                    """, remedy: "Set it again, with another length.")
        }
        let name = try Limit.optionalText(name, "A timer's name", atMost: Limit.itemCharacters) ?? ""
        // Phones match the step as they sent it, so it is checked and not tidied.
        guard step?.utf8.count ?? 0 <= Limit.itemCharacters else {
            throw Problem(
                code: "invalid_timer",
                cause: "A timer's step can have at most \(Limit.written(Limit.itemCharacters)) bytes.",
                remedy: "Set a timer on the dial instead.")
        }
        if onlyIfSet == true {
            let state = try transaction.database.fetchOne(
                KitchenTimer.State.self,
                "SELECT state FROM timer WHERE household = \(transaction.household) AND id = \(id)")
            guard state == .set else { return .applied }
        }
        let (started, paused) = (
            Date(deviceMilliseconds: startedAt), pausedAt.map(Date.init(deviceMilliseconds:))
        )
        let watch = try transaction.watch(timer: id, started: started, paused: paused)
        try transaction.database.execute(
            """
            REPLACE INTO timer VALUES (\(transaction.household), \(id), \(transaction.version),
                \(KitchenTimer.State.set), \(name), \(recipe), \(step), \(seconds), \(rest), \(rounds),
                \(started.milliseconds), \(paused?.milliseconds), \(transaction.now + lifetime),
                \(watch.followers), \(watch.clock), \(watch.clockAhead))
            """)
        let count = try transaction.database.fetchOne(
            Int.self,
            """
            SELECT count(*) FROM timer INDEXED BY timer_set
            WHERE household = \(transaction.household) AND \(KitchenTimer.isSet)
            """)
        guard count ?? 0 <= Limit.timers else {
            throw Problem(
                .conflict, code: "too_many_timers",
                cause: "A household can have at most \(Limit.timers) timers.", remedy: "Remove some timers.")
        }
        return .applied
    }
}

struct RemoveTimer: Change {
    static let kind = "removeTimer"
    let id: ID<KitchenTimer>

    func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.removeTimers(where: "id = \(id)")
        transaction.noteChange(ofTimer: id, thatEnded: nil)
        return .applied
    }
}

extension Transaction {
    fileprivate func removeTimers(where condition: SQL) throws {
        try database.execute(
            """
            UPDATE timer SET version = \(version), state = \(KitchenTimer.State.removed)
            WHERE household = \(household) AND \(KitchenTimer.isSet) AND \(condition)
            """)
    }
}

extension Write {
    /// Removes the timers that nobody dismissed, so that they do not pile up.
    func removeForgottenTimers() throws {
        let households = try database.fetchAll(
            HouseholdID.self,
            """
            SELECT DISTINCT household FROM timer INDEXED BY timer_set
            WHERE \(KitchenTimer.isSet) AND expires_at < \(now)
            """)
        for transaction in households.map({ self.transaction(in: $0) }) {
            try transaction.apply("removeForgottenTimers") {
                try transaction.removeTimers(where: "expires_at < \(now)")
            }
        }
    }
}
