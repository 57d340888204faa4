import Foundation
import LarderCore
import SQLite

package struct NewTimer: Decodable, Sendable {
    let name: String?
    let recipe: ID<StoredRecipe>?
    let seconds: Double
    let rest: Double?
    let rounds: Int?
}

package struct TimerEdit: Decodable, Sendable {
    enum Action: String, Decodable { case pause, resume, restart, skip }

    let name: String?
    let action: Action?
    let addSeconds: Double?
}

/// What the app's timer menu does, for a caller who is waiting.
extension Transaction {
    package func startTimer(_ new: NewTimer) throws -> TimerStanding {
        let timer = SetTimer(
            id: .random(), name: new.name ?? "", recipe: try new.recipe.map { try records.keptRecipe($0).id },
            step: nil, seconds: new.seconds, rest: new.rest ?? 0, rounds: new.rounds ?? 1,
            startedAt: now.milliseconds, pausedAt: nil, onlyIfSet: nil)
        try apply(timer)
        return TimerStanding(try storedTimer(timer.id.rawValue), at: now)
    }

    package func editTimer(_ id: String, _ edit: TimerEdit) throws -> TimerStanding {
        let timer = try storedTimer(id, where: KitchenTimer.isSet)
        let (standing, time) = (TimerStanding(timer, at: now), now.milliseconds)
        var (seconds, rest, start, pause) = (timer.seconds, timer.rest, timer.startedAt, timer.pausedAt)
        // Far more than `SetTimer` takes, and so refused there, but no sum overflows on the way.
        let more = edit.addSeconds.map { min(max($0, -1e9), 1e9) }
        if let more {
            // The present period and its like in later rounds grow. One that is over gets just that much.
            if standing.resting { rest += more } else { seconds += more }
            start += (max(0, timer.secondsOver(at: now)) - Double(standing.round - 1) * more) * 1000
        }
        switch edit.action {
        case .pause: if standing.phase == .running { pause = time }
        case .resume: (start, pause) = (start + time - (pause ?? time), nil)
        case .restart: (start, pause) = (time, nil)
        case .skip: start -= (standing.secondsLeft + (more ?? 0)) * 1000
        case nil: break
        }
        try apply(
            SetTimer(
                id: timer.id, name: edit.name ?? timer.name, recipe: timer.recipe, step: timer.step,
                seconds: seconds, rest: rest, rounds: timer.rounds, startedAt: start, pausedAt: pause,
                onlyIfSet: true))
        return TimerStanding(try storedTimer(id), at: now)
    }

    package func stopTimer(_ id: String) throws -> TimerStanding {
        let timer = try storedTimer(id, where: KitchenTimer.isSet)
        try apply(RemoveTimer(id: timer.id))
        return TimerStanding(timer, at: now)
    }

    /// It stands where it would if it had never been stopped.
    package func restoreTimer(_ id: String) throws -> TimerStanding {
        let timer = try storedTimer(id)
        try apply(
            SetTimer(
                id: timer.id, name: timer.name, recipe: timer.recipe, step: timer.step,
                seconds: timer.seconds,
                rest: timer.rest, rounds: timer.rounds, startedAt: timer.startedAt, pausedAt: timer.pausedAt,
                onlyIfSet: nil))
        return TimerStanding(timer, at: now)
    }

    private func storedTimer(_ text: String, where condition: SQL = "true") throws -> KitchenTimer {
        guard let id = ID<KitchenTimer>(rawValue: text),
            let timer = try records.fetchAll(KitchenTimer.self, where: "id = \(id) AND \(condition)").first
        else {
            throw Problem(
                .missing, code: "unknown_timer", cause: "This household has no timer with that id.",
                remedy: "Read the timers again: it may have been stopped.")
        }
        return timer
    }
}
