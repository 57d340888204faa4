import Foundation
import SQLite

/// A need that has come onto a list.
struct Addition {
    let need: ID<Need>
    let list: ID<ShoppingList>
    /// Whose change did it, unless the server's or a command's.
    let device: Device?
    /// Nobody asked for it: the pantry ran low.
    let isAutomatic: Bool

    /// A member's token may be a speaker in the kitchen, so it stands for nobody but itself.
    fileprivate func isKnown(to subscriber: Subscription) -> Bool {
        switch device?.kind {
        case .browser?: device?.member == subscriber.member
        case .program?: device?.id == subscriber.device
        case nil: false
        }
    }
}

/// The additions to one list that one device has yet to hear of.
struct AdditionBatch: Codable {
    struct Part: Codable {
        let need: ID<Need>
        let author: String
        /// In milliseconds, by the server's clock.
        let at: Double

        var time: Date { Date(timeIntervalSince1970: at / 1000) }
    }

    /// It goes out once nothing has been added for this long, or its first part has waited `longestWait`.
    static let quietTime: TimeInterval = 10
    static let longestWait: TimeInterval = 45
    static let mostParts = 200
    fileprivate static let timeToLive: TimeInterval = 10 * 60

    let list: ID<ShoppingList>
    /// Oldest first.
    var parts: [Part] = []
    /// How many more there was no room for.
    var beyond = 0

    fileprivate var due: Date? {
        guard let first = parts.first, let last = parts.last else { return nil }
        return min(last.time + Self.quietTime, first.time + Self.longestWait)
    }

    fileprivate mutating func append(_ part: Part) {
        parts.removeAll { $0.need == part.need }
        if parts.count < Self.mostParts { parts.append(part) } else { beyond += 1 }
    }
}

extension Transaction {
    func tellShoppers(among subscriptions: [Subscription], of additions: [Addition]) throws {
        let subscribers = subscriptions.filter { $0.kinds.contains(.addedWhileShopping) }
        guard !subscribers.isEmpty else { return }
        for (list, additions) in Dictionary(grouping: additions, by: \.list) {
            let shoppers = try records.shoppers(from: list, at: now)
            let shopping = subscribers.filter { shoppers[$0.member] != nil }
            guard !shopping.isEmpty else { continue }
            var seen: Set<ID<Need>> = []
            let standing = try additions.filter { seen.insert($0.need).inserted }
                .filter { try records.stillNeeded($0.need, on: list) != nil }
                .map { (addition: $0, author: try records.author(of: $0)) }
            for subscriber in shopping {
                let parts = standing.filter { !$0.addition.isKnown(to: subscriber) }.map {
                    AdditionBatch.Part(need: $0.addition.need, author: $0.author, at: now.milliseconds)
                }
                if !parts.isEmpty { try queue(parts, on: list, for: subscriber.device) }
            }
        }
    }

    private func queue(_ parts: [AdditionBatch.Part], on list: ID<ShoppingList>, for device: ID<Device>)
        throws
    {
        let key = "added/\(list.rawValue)"
        var batch =
            try records.queuedNotice(key: key, for: device)?.subject(AdditionBatch.self)
            ?? AdditionBatch(list: list)
        for part in parts { batch.append(part) }
        let due = max(now, batch.due ?? now)
        try queue(
            Notice(
                .addedWhileShopping, about: batch, due: due, key: key, timeToLive: AdditionBatch.timeToLive),
            for: device)
    }
}

extension Records {
    func reviewAdditions(_ notice: Notice, for member: ID<Member>, _ attention: Attention, at now: Date)
        throws
        -> NoticeVerdict
    {
        guard var batch = notice.subject(AdditionBatch.self),
            let store = try shoppers(from: batch.list, at: now)[member]
        else { return .drop }
        // What was on screen by the time that it could have been pushed is no news.
        if let seen = attention.lastInFront {
            batch.parts.removeAll { $0.time + AdditionBatch.quietTime <= seen }
        }
        if let due = batch.due, due > now { return .hold(until: due) }
        var items: Set<ID<KnownItem>> = []
        var needs: [Need] = []
        var authors: [String] = []
        for part in batch.parts {
            guard let need = try stillNeeded(part.need, on: batch.list) else { continue }
            if items.insert(need.item).inserted { needs.append(need) }
            if !authors.contains(part.author) { authors.append(part.author) }
        }
        guard !needs.isEmpty else { return .drop }
        let who = Phrase.listing(authors, most: 3)
        let what = Phrase.listing(needs.map(\.nameAsTyped), most: 3, unnamed: batch.beyond)
        let lines = try needs.prefix(20).map(lineInWords)
        let all = Phrase.listing(lines, most: 20, unnamed: needs.count - lines.count + batch.beyond)
        return notice.saying("\(who) added \(what)", "\(store.name): \(all)", opening: store.address)
    }

    fileprivate func stillNeeded(_ id: ID<Need>, on list: ID<ShoppingList>) throws -> Need? {
        try fetch(id).flatMap { $0.state == .needed && $0.list == list ? $0 : nil }
    }

    fileprivate func author(of addition: Addition) throws -> String {
        guard let device = addition.device, !addition.isAutomatic else { return "Larder" }
        switch device.kind {
        case .browser: return Phrase.short(try fetch(device.member)?.name ?? device.name)
        case .program: return Phrase.short(device.name)
        }
    }

    /// With all that the list now wants of it, which is how much to buy.
    private func lineInWords(of need: Need) throws -> String {
        let amounts = try openNeeds(for: need.key).filter { $0.state == .needed }.map(\.amount)
        return Line.total(of: amounts).map { "\(need.nameAsTyped) (\($0))" } ?? need.nameAsTyped
    }
}
