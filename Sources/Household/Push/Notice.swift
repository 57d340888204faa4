import Foundation
import SQLite

/// What a device can ask to be told of.
package enum NoticeKind: String, CaseIterable, Codable, Storable, Sendable {
    case atShop, addedWhileShopping, timer, expiring

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let kind = Self(rawValue: try container.decode(String.self)) else {
            let names = Self.allCases.map(\.rawValue).joined(separator: ", ")
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "a kind is one of \(names)")
        }
        self = kind
    }

    /// Whether it is worth waking a phone that is saving power.
    package var isUrgent: Bool {
        switch self {
        case .atShop, .addedWhileShopping, .timer: true
        case .expiring: false
        }
    }

    /// Whether it makes an earlier one with its key worthless, so that a push service may drop that one.
    package var outdatesEarlier: Bool {
        switch self {
        case .atShop, .timer, .expiring: true
        case .addedWhileShopping: false
        }
    }
}

/// One notification for one device.
package struct Notice: Equatable, Sendable {
    package let kind: NoticeKind
    package var title: String
    package var body: String
    /// What a tap opens, such as `/pantry`.
    package var path: String
    /// The number on the app's icon. Nil leaves it as it is.
    package var badge: Int?
    package var due: Date
    /// A device has at most one queued notice with each key.
    package let key: String?
    /// How long after `due` it is still worth showing, however often it is held or retried.
    package var timeToLive: TimeInterval
    /// Whatever its review needs in order to word it afresh. It is never sent.
    package var context: String?

    package init(
        kind: NoticeKind, title: String, body: String, path: String, badge: Int? = nil, due: Date,
        key: String? = nil, timeToLive: TimeInterval, context: String? = nil
    ) {
        (self.kind, self.title, self.body, self.path, self.badge) = (kind, title, body, path, badge)
        (self.due, self.key, self.timeToLive, self.context) = (due, key, timeToLive, context)
    }

    package var expiry: Date { due + timeToLive }
}

/// What is to become of a notice that is about to be sent.
package enum NoticeVerdict: Equatable, Sendable {
    /// With its text, path and badge as they are now.
    case send(Notice)
    /// It is reviewed again then, unless it has expired.
    case hold(until: Date)
    case drop
}

/// Asked just before each attempt to send a notice to a device. If it throws, it is asked again later.
package typealias NoticeReview = @Sendable (Notice, Device) async throws -> NoticeVerdict

extension String {
    /// At most that many bytes of UTF-8, in whole characters. An ellipsis ends what had to be cut.
    package func cut(toBytes limit: Int) -> String {
        guard utf8.count > limit else { return self }
        var room = limit - "…".utf8.count
        guard room >= 0 else { return "" }
        let kept = prefix { character in
            room -= character.utf8.count
            return room >= 0
        }
        return String(kept) + "…"
    }
}
