import Foundation
import LarderCore
import SQLite

/// What is known of whether somebody is looking at the app on a device.
package struct Attention: Equatable, Sendable {
    /// As far as can be told: a phone that locks may not get to say so.
    package var isInFront: Bool
    /// The last moment at which it was for certain.
    package var lastInFront: Date?

    package init(isInFront: Bool = false, lastInFront: Date? = nil) {
        (self.isInFront, self.lastInFront) = (isInFront, lastInFront)
    }
}

extension NoticeKind {
    /// How soon a notice that waits for the app to be put away is looked at again.
    fileprivate var patience: TimeInterval {
        switch self {
        case .timer: 2
        case .atShop, .addedWhileShopping: 5
        case .expiring: 300
        }
    }
}

extension Households {
    /// Words a notice that is due by how things stand now, unless it has to wait or has lost its point.
    package func review(_ notice: Notice, for device: Device, _ attention: Attention) throws -> NoticeVerdict
    {
        let now = now()
        return try read(as: device) { records in
            let verdict = try records.review(notice, for: device, attention, at: now)
            guard case .send(var fresh) = verdict else { return verdict }
            if attention.isInFront { return .hold(until: now + notice.kind.patience) }
            fresh.badge = try records.badge()
            return .send(fresh)
        }
    }
}

extension Records {
    fileprivate func review(_ notice: Notice, for device: Device, _ attention: Attention, at now: Date) throws
        -> NoticeVerdict
    {
        guard notice.context != nil else { return .send(notice) }
        return switch notice.kind {
        case .atShop: try reviewAnnouncement(notice, at: now)
        case .addedWhileShopping: try reviewAdditions(notice, for: device.member, attention, at: now)
        case .timer: try reviewTimer(notice, for: device.member, at: now)
        case .expiring: try reviewFoodNote(notice, at: now)
        }
    }

    /// The unticked lines of the lists that open stores show, each list once.
    func badge() throws -> Int {
        try database.fetchOne(
            Int.self,
            """
            SELECT count(*) FROM (
                SELECT DISTINCT list, item FROM need INDEXED BY need_open
                WHERE household = \(household) AND \(Need.isOpen) AND state = \(Need.State.needed) AND list IN (
                    SELECT list FROM store WHERE household = \(household) AND state = \(Store.State.open)))
            """) ?? 0
    }
}

extension Notice {
    /// One that its review will word, from `subject` and from how things stand then.
    init(
        _ kind: NoticeKind, about subject: some Encodable, due: Date, key: String, timeToLive: TimeInterval
    ) throws {
        self.init(
            kind: kind, title: "", body: "", path: "/", due: due, key: key, timeToLive: timeToLive,
            context: try JSON.text(subject))
    }

    func subject<Subject: Decodable>(_ type: Subject.Type) -> Subject? {
        context.flatMap { try? JSON.decode(type, from: Data($0.utf8)) }
    }

    func saying(_ title: String, _ body: String, opening path: String) -> NoticeVerdict {
        var notice = self
        (notice.title, notice.body, notice.path) = (title, body, path)
        return .send(notice)
    }
}
