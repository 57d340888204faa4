import Foundation
import SQLite

extension KitchenTimer {
    /// One that ended longer ago when the server heard of it has rung on its phone.
    fileprivate static let latestNews: TimeInterval = 60
    fileprivate static let timeToLive: TimeInterval = 5 * 60
    /// Whoever has ticked or scaled its recipe since is cooking it.
    fileprivate static let cookingTime: TimeInterval = 3 * 3600
}

extension Transaction {
    /// Moves or cancels a timer's notices. Every subscriber gets one, and its review says whom it concerns by then.
    func scheduleTimer(_ id: ID<KitchenTimer>, thatEnded oldEnd: Date?, for subscriptions: [Subscription])
        throws
    {
        let key = "timer/\(id.rawValue)"
        guard let watched = try records.watchedTimer(id), watched.timer.state == .set, let end = watched.end
        else { return try cancelNotices(key: key) }
        // Renaming one that is up does not make it end again.
        if end <= now, end == oldEnd { return }
        guard end > now - KitchenTimer.latestNews else { return try cancelNotices(key: key) }
        let notice = try Notice(.timer, about: [id], due: end, key: key, timeToLive: KitchenTimer.timeToLive)
        for subscription in subscriptions where subscription.kinds.contains(.timer) {
            try queue(notice, for: subscription.device)
        }
    }

    /// For a device that has just subscribed, or come from another household.
    func scheduleRunningTimers() throws {
        let running = try database.fetchAll(
            ID<KitchenTimer>.self,
            "SELECT id FROM timer INDEXED BY timer_set WHERE household = \(household) AND \(KitchenTimer.isSet)"
        )
        for id in running { noteChange(ofTimer: id, thatEnded: try records.watchedTimer(id)?.end) }
    }
}

extension Records {
    func reviewTimer(_ notice: Notice, for member: ID<Member>, at now: Date) throws -> NoticeVerdict {
        guard let id = notice.subject([ID<KitchenTimer>].self)?.first, let watched = try watchedTimer(id),
            watched.timer.state == .set, let end = watched.end,
            try watched.watch.isFollowed(by: member) || isCooking(member, watched.timer.recipe, at: now)
        else { return .drop }
        let timer = watched.timer
        let minutes = Int(exactly: (now.timeIntervalSince(end) / 60).rounded(.down)) ?? 0
        let recipe = try database.fetchOne(
            String.self,
            """
            SELECT id FROM recipe
            WHERE household = \(household) AND id = \(timer.recipe) AND state = \(StoredRecipe.State.kept)
            """)
        return notice.saying(
            timer.name.isEmpty ? "Timer" : timer.name,
            minutes < 1 ? "Time’s up" : "Time was up \(minutes) min ago",
            opening: recipe.map { "/recipe?id=\($0)" } ?? "/")
    }

    private func isCooking(_ member: ID<Member>, _ recipe: ID<StoredRecipe>?, at now: Date) throws -> Bool {
        guard let recipe else { return false }
        return try database.fetchOne(
            Int.self,
            """
            SELECT 1 FROM cooking c CROSS JOIN change_log l ON l.household = c.household AND l.version = c.version
            WHERE c.household = \(household) AND c.id = \("\(recipe.rawValue)/\(member.rawValue)" as String)
                AND c.state = \(Cooking.State.cooking) AND l.at > \(now - KitchenTimer.cookingTime)
            """) != nil
    }
}
