import Foundation
import LarderCore
import SQLite

/// An item that is worth a word today, by the batch of it that goes first.
struct ExpiringFood {
    /// How sure its expiry is, and that it is still there. The surest come first.
    enum Standing: Hashable, Comparable {
        case dated(daysLeft: Int)
        case estimated
        case guessed

        var heading: String {
            switch self {
            case .dated(0): "Expires today"
            case .dated(1): "Expires tomorrow"
            case .dated(let days): "Expires in \(days) days"
            case .estimated: "Probably won’t keep much longer"
            case .guessed: "If you still have it"
            }
        }
    }

    private static let daysAhead = 2
    /// A guess gets one more day in which to be eaten unremarked.
    private static let daysAheadForGuess = 1

    let name: String
    let standing: Standing
    /// The same for as long as there is nothing new to say. Only a date that somebody set gets a last call.
    let mention: String

    fileprivate init?(_ stock: Stock, on today: CalendarDay) {
        let found = stock.batches.compactMap { batch -> (standing: Standing, expires: CalendarDay)? in
            guard let expires = batch.expires, case let days = today.days(until: expires),
                (0...Self.daysAhead).contains(days)
            else { return nil }
            if batch.basis == .set { return (.dated(daysLeft: days), expires) }
            if batch.confirmed != nil { return (.estimated, expires) }
            // Nobody forgets today's shopping, and what was bought again had probably run out.
            let isReplaced = stock.batches.contains { $0.bought > batch.bought }
            return days <= Self.daysAheadForGuess && batch.bought < today && !isReplaced
                ? (.guessed, expires) : nil
        }
        guard let first = found.min(by: { $0 < $1 }) else { return nil }
        name = stock.name
        standing = first.standing
        let isLastCall = standing == .dated(daysLeft: 0)
        mention = "\(stock.item.rawValue)/\(first.expires.rawValue)\(isLastCall ? "/last" : "")"
    }
}

extension Records {
    /// By name.
    func expiringFood(on today: CalendarDay) throws -> [ExpiringFood] {
        try stock().compactMap { ExpiringFood($0, on: today) }
    }

    func reviewFoodNote(_ notice: Notice, at now: Date) throws -> NoticeVerdict {
        let mentions = notice.subject(Set<String>.self) ?? []
        let food = try expiringFood(on: today(at: now)).filter { mentions.contains($0.mention) }
        guard !food.isEmpty else { return .drop }
        let lines = Dictionary(grouping: food, by: \.standing).sorted { $0.key < $1.key }
            .map { "\($0.key.heading): \(Phrase.listing($0.value.map(\.name), most: 6))" }
        return notice.saying("Use soon", lines.joined(separator: "\n"), opening: "/pantry")
    }
}
