import Foundation
import SQLite

/// What came of saying "I'm at the shop".
package struct Announcement: Encodable, Equatable, Sendable {
    /// Saying it again sooner tells nobody again.
    static let gap: TimeInterval = 10 * 60
    fileprivate static let timeToLive: TimeInterval = 15 * 60

    /// The devices that are sent it at once. For a repeat, those that were.
    package let told: Int
    package let repeated: Bool
}

extension Transaction {
    /// Counts the device's member as shopping there, and tells the other members.
    package func announce(_ device: Device, at store: Store, isInFront: (Device) -> Bool) throws
        -> Announcement
    {
        let own: SQL =
            "device IN (SELECT id FROM device WHERE household = \(household) AND member = \(device.member))"
        let earlier = try database.fetchOne(
            """
            SELECT told_at, told FROM announcement
            WHERE \(own) AND store = \(store.id) AND told_at > \(now - Announcement.gap) AND told_at <= \(now)
            """
        ) { (at: try $0.next(Date.self), told: try $0.next(Int.self)) }
        var telling = earlier
        if earlier == nil {
            let notice = try Notice(
                .atShop, about: Shopper(member: device.member, store: store.id), due: now,
                key: "atShop/\(device.member.rawValue)", timeToLive: Announcement.timeToLive)
            let others = try records.devices().filter { $0.member != device.member }
            let queued = try others.filter { try queue(notice, for: $0.id) }
            // With nobody to tell, the next try is no repeat.
            if !queued.isEmpty { telling = (now, queued.filter { !isInFront($0) }.count) }
        }
        // Nobody is in two shops.
        try database.execute("UPDATE announcement SET ends_at = min(ends_at, \(now)) WHERE \(own)")
        try database.execute(
            """
            REPLACE INTO announcement VALUES (
                \(device.id), \(store.id), \(now), \(now + Trip.idleTime), \(telling?.at), \(telling?.told))
            """)
        return Announcement(told: telling?.told ?? 0, repeated: earlier != nil)
    }

    /// After "Done" on a list: its author has left the shop, and so has anybody whose trip it ended.
    func endAnnouncements(on list: ID<ShoppingList>) throws {
        try database.execute(
            """
            UPDATE announcement AS a SET ends_at = \(now)
            WHERE a.device IN (SELECT id FROM device WHERE household = \(household)) AND a.ends_at > \(now)
                AND a.store IN (SELECT id FROM store WHERE household = \(household) AND list = \(list))
                AND (SELECT member FROM device WHERE id = a.device) IN (
                    SELECT \(device?.member) UNION ALL
                    SELECT member FROM trip WHERE household = \(household) AND store = a.store
                        AND state != 'open' AND heard_at > a.announced_at)
            """)
    }
}

extension Records {
    func reviewAnnouncement(_ notice: Notice, at now: Date) throws -> NoticeVerdict {
        guard let shopper = notice.subject(Shopper.self), let member = try fetch(shopper.member),
            let store = try fetch(shopper.store), try shoppers(from: store.list, at: now)[member.id] != nil
        else { return .drop }
        return notice.saying(
            "\(Phrase.short(member.name)) is at \(store.name)", "Anything to add?", opening: store.address)
    }
}

extension Write {
    /// For devices that are about to become somebody else's, or another household's.
    func forgetAnnouncements(ofDevices condition: SQL) throws {
        try database.execute(
            "DELETE FROM announcement WHERE device IN (SELECT id FROM device WHERE \(condition))")
    }

    func forgetOldAnnouncements() throws {
        try database.execute("DELETE FROM announcement WHERE ends_at < \(now - Announcement.gap)")
    }
}
