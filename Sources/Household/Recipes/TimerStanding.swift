import Foundation
import LarderCore
import SQLite

/// Where a timer stands at one moment, as `Web/screens/timers/phase.js` works it out.
package struct TimerStanding: Encodable, Sendable {
    enum Phase: String, Encodable { case running, paused, ringing, ended }

    /// One that nobody has stopped by then falls silent.
    private static let ringsFor: TimeInterval = 15 * 60

    let id: ID<KitchenTimer>
    let name: String
    @Nullable var recipe: ID<StoredRecipe>?
    let seconds: Double
    let rest: Double
    let rounds: Int
    let phase: Phase
    /// From 1. A rest belongs to the round before it.
    let round: Int
    let resting: Bool
    /// Of the round or the rest.
    let secondsLeft: Double

    init(_ timer: KitchenTimer, at now: Date) {
        (id, name, seconds, rest, rounds) = (timer.id, timer.name, timer.seconds, timer.rest, timer.rounds)
        let (elapsed, cycle) = (timer.secondsElapsed(at: now), timer.seconds + timer.rest)
        let over = timer.secondsOver(at: now)
        if over >= 0 {
            phase = over < Self.ringsFor && timer.pausedAt == nil ? .ringing : .ended
            (round, resting, secondsLeft) = (timer.rounds, false, 0)
        } else {
            let into = elapsed.truncatingRemainder(dividingBy: cycle)
            phase = timer.pausedAt == nil ? .running : .paused
            round = (Int(exactly: (elapsed / cycle).rounded(.down)) ?? 0) + 1
            resting = into >= timer.seconds
            secondsLeft = (((into >= timer.seconds ? cycle : timer.seconds) - into) * 1000).rounded() / 1000
        }
        recipe = timer.recipe
    }
}

extension KitchenTimer {
    fileprivate func secondsElapsed(at now: Date) -> Double {
        max(0, (pausedAt ?? now.milliseconds) - startedAt) / 1000
    }

    /// Since its last round ended, after which there is no rest. Below zero until then.
    func secondsOver(at now: Date) -> Double {
        secondsElapsed(at: now) - (Double(rounds) * (seconds + rest) - rest)
    }
}

extension Records {
    /// In the order in which they were started.
    package func timerStandings(at now: Date) throws -> [TimerStanding] {
        try fetchAll(KitchenTimer.self, where: "\(KitchenTimer.isSet) ORDER BY started_at, id")
            .map { TimerStanding($0, at: now) }
    }
}
