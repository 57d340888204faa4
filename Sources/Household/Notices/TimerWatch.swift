import Foundation
import SQLite

/// What the server keeps beside a timer, so that it can say when it ends and to whom. It is kept whether or not
/// anybody has subscribed, since starting a timer is when people do.
struct TimerWatch {
    /// The members who started or changed it, separated by spaces. Nil stands for everybody: a program started
    /// it, which anybody may have spoken to.
    let followers: String?
    /// The device by whose clock it was started.
    let clock: ID<Device>?
    /// In milliseconds. A timer cannot be started or paused after the server hears of that, so a clock that is
    /// ahead gives itself away. One that is behind looks like a late sync.
    let clockAhead: Double

    func isFollowed(by member: ID<Member>) -> Bool {
        followers?.split(separator: " ").contains(member.rawValue[...]) ?? true
    }
}

struct WatchedTimer {
    let timer: KitchenTimer
    let watch: TimerWatch

    /// That of its last round, by the server's clock. Nil while it is paused.
    var end: Date? {
        guard timer.pausedAt == nil else { return nil }
        let length = Double(timer.rounds) * (timer.seconds + timer.rest) - timer.rest
        return Date(timeIntervalSince1970: (timer.startedAt - watch.clockAhead) / 1000 + length)
    }
}

extension Records {
    func watchedTimer(_ id: ID<KitchenTimer>) throws -> WatchedTimer? {
        try database.fetchOne(
            """
            SELECT \(KitchenTimer.columns), followers, clock, clock_ahead FROM timer
            WHERE household = \(household) AND id = \(id)
            """
        ) { row in
            let timer = try KitchenTimer(&row)
            let watch = try TimerWatch(followers: row.next(), clock: row.next(), clockAhead: row.next())
            return WatchedTimer(timer: timer, watch: watch)
        }
    }
}

extension Transaction {
    /// For a timer that is about to be stored with these times.
    func watch(timer id: ID<KitchenTimer>, started: Date, paused: Date?) throws -> TimerWatch {
        let old = try records.watchedTimer(id)
        noteChange(ofTimer: id, thatEnded: old?.end)
        let member = device?.kind == .browser ? device?.member : nil
        let ahead = max(0, (paused ?? started).milliseconds - now.milliseconds)
        guard let old else {
            return TimerWatch(followers: member?.rawValue, clock: device?.id, clockAhead: ahead)
        }
        var followers = old.watch.followers
        if let member, !old.watch.isFollowed(by: member) { followers? += " " + member.rawValue }
        if device?.id == old.watch.clock {
            return TimerWatch(
                followers: followers, clock: device?.id, clockAhead: max(ahead, old.watch.clockAhead))
        }
        // Another device brings its own clock only if it moves the start.
        return started.milliseconds == old.timer.startedAt
            ? TimerWatch(followers: followers, clock: old.watch.clock, clockAhead: old.watch.clockAhead)
            : TimerWatch(followers: followers, clock: device?.id, clockAhead: ahead)
    }
}
