import Foundation
import SQLite

/// What one write has done in a household that somebody may have to be told of. Changes only jot it down, so a
/// tick costs nothing. A change that is then rejected leaves its jottings, so the rows have the last word.
struct News {
    var additions: [Addition] = []
    /// Those that were set or removed, each with when it was to end before.
    var timers: [ID<KitchenTimer>: Date?] = [:]
}

extension Transaction {
    /// For a need that has come onto its list, or back onto it. One that the pantry lists is `automatic`.
    func noteAddition(of need: Need, automatic: Bool = false) {
        write.news[household, default: News()].additions.append(
            Addition(need: need.id, list: need.list, device: device, isAutomatic: automatic))
    }

    func noteChange(ofTimer id: ID<KitchenTimer>, thatEnded end: Date?) {
        guard write.news[household]?.timers[id] == nil else { return }
        write.news[household, default: News()].timers.updateValue(end, forKey: id)
    }
}

extension Write {
    /// Queues the notices that this write gives rise to. Only a failing disk can make that fail the write.
    func passOnNews() throws {
        for (household, news) in news {
            let transaction = transaction(in: household)
            let subscriptions = try transaction.records.subscriptions()
            guard !subscriptions.isEmpty else { continue }
            do {
                try database.savepoint {
                    try transaction.tellShoppers(among: subscriptions, of: news.additions)
                    for (id, end) in news.timers {
                        try transaction.scheduleTimer(id, thatEnded: end, for: subscriptions)
                    }
                }
            } catch let error as DatabaseError where error.kind != .statement {
                throw error
            } catch {
                Log.write("A notification could not be queued: \(error)")
            }
        }
    }
}
