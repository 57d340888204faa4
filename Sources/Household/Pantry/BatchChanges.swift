import Foundation
import LarderCore

let pantryChanges: [any Change.Type] = [
    AddStock.self, EditBatch.self, FinishBatch.self, RestoreBatch.self, UseStock.self, AddToStock.self,
    UndoMovement.self, SetStockRule.self,
]

/// Stock that came in without a list.
package struct AddStock: Change {
    package static let kind = "addStock"
    package let id: ID<Batch>
    let text: String
    let amount: String?
    let place: StoragePlace?
    let expires: CalendarDay?
    let at: Double
    let day: CalendarDay

    package init(
        id: ID<Batch>, text: String, amount: String? = nil, place: StoragePlace? = nil,
        expires: CalendarDay? = nil, at time: Date, day: CalendarDay
    ) {
        (self.id, self.text, self.amount, self.place) = (id, text, amount, place)
        (self.expires, at, self.day) = (expires, time.milliseconds, day)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let records = transaction.records
        guard try records.batch(id.rawValue) == nil else { throw Problem.idTaken }
        try transaction.checkPantryRoom(
            in: "batch INDEXED BY batch_stocked", where: Batch.isStocked, atMost: Limit.batches)
        let entry = try records.entry(reading: Limit.text(text, "An item", atMost: Limit.itemCharacters))
        guard !entry.name.isEmpty else { throw Problem.empty("An item") }
        let given = try Limit.optionalText(amount, "An amount", atMost: Limit.itemCharacters)
        guard !(entry.amount == nil && Self.isNegative(text)), given.map(Self.isNegative) != true else {
            throw Problem.invalidAmount
        }
        let amount = given.map { AddItem.amount($0, besides: entry.amount) } ?? entry.amount
        let item = try transaction.item(named: Entry.itemName(entry.name, in: amount) ?? entry.title)
        var batch = try transaction.newBatch(
            id: id.rawValue, of: records.item(item), name: entry.title, amount: amount?.description ?? given,
            in: place, at: Date(deviceMilliseconds: at), on: day)
        batch.confirmed = day
        if let expires { (batch.expires, batch.basis) = (expires, .set) }
        try transaction.takeIn(batch)
        return .applied
    }

    /// The parser reads no sign, so "-2 eggs" would be stocked as one thing of that name.
    private static func isNegative(_ text: String) -> Bool {
        let unsigned = text.replacing(#/(^|[\s(])[-−–](?=[.,]?\p{N})/#) { $0.1 }
        return unsigned != text && (Amount(unsigned) ?? Entry(unsigned).amount) != nil
    }
}

/// Whoever edits a batch has seen it, so this confirms it too.
package struct EditBatch: Change {
    /// Written as a date, or as "" for the estimate.
    package enum Expiry: RawRepresentable, Codable, Sendable {
        case estimated
        case on(CalendarDay)

        package init?(rawValue: String) {
            guard let expiry = rawValue.isEmpty ? .estimated : CalendarDay(rawValue: rawValue).map(Self.on)
            else {
                return nil
            }
            self = expiry
        }

        package init(from decoder: any Decoder) throws {
            self = try String?(from: decoder)?.isEmpty == false ? .on(CalendarDay(from: decoder)) : .estimated
        }

        package var rawValue: String { if case .on(let day) = self { day.rawValue } else { "" } }
    }

    package static let kind = "editBatch"
    let ids: [String]
    let day: CalendarDay
    let place: StoragePlace?
    let expires: Expiry?
    let opened: Bool?

    package init(
        ids: [String], day: CalendarDay, place: StoragePlace? = nil, expires: Expiry? = nil,
        opened: Bool? = nil
    ) {
        (self.ids, self.day, self.place, self.expires, self.opened) = (ids, day, place, expires, opened)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        for var batch in try transaction.records.batches(ids) {
            try edit(&batch, by: transaction.records.item(batch.item).shelfLife)
            try transaction.save(batch)
        }
        return .applied
    }

    private func edit(_ batch: inout Batch, by life: ShelfLife) {
        let isOpening = opened == true && batch.opened == nil
        let onceOpen = isOpening && batch.place == .cupboard ? life.opened?.place : nil
        let place = place ?? onceOpen ?? batch.place
        if (place == .freezer) != (batch.place == .freezer) { (batch.moved, batch.basis) = (day, .estimate) }
        (batch.place, batch.confirmed) = (place, day)
        if let opened { batch.opened = opened ? batch.opened ?? day : nil }
        // A printed date is for the sealed pack.
        if isOpening, life.opened != nil, let printed = batch.expires,
            let open = life.expiry(place: place, bought: batch.bought, opened: day, moved: batch.moved),
            open < printed
        {
            // A pack that outlasts the estimate, as long-life milk does, is not spoiled by opening it.
            let fresh = life.expiry(place: place, bought: day, opened: day, moved: nil) ?? open
            if open < day { batch.expires = min(printed, fresh) } else { batch.basis = .estimate }
        }
        switch expires {
        case .on(let day): (batch.expires, batch.basis) = (day, .set)
        case .estimated: batch.basis = .estimate
        case nil: break
        }
        batch.estimate(by: life)
    }
}

package struct FinishBatch: Change {
    package enum Ending: String, Codable, Sendable {
        case usedUp, thrownAway, takenBack

        var state: Batch.State {
            switch self {
            case .usedUp: .usedUp
            case .thrownAway: .thrownAway
            case .takenBack: .takenBack
            }
        }
    }

    package static let kind = "finishBatch"
    let ids: [String]
    let `as`: Ending

    package init(ids: [String], as ending: Ending) {
        (self.ids, self.as) = (ids, ending)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        let batches = try transaction.records.batches(ids).filter { $0.state == .stocked }
        try transaction.changeStock(of: batches.map(\.item)) {
            for batch in batches { try transaction.end(batch, as: self.as.state) }
        }
        for item in Set(batches.map(\.item)) { try transaction.settleMovements(of: item) }
        return .applied
    }
}

struct RestoreBatch: Change {
    static let kind = "restoreBatch"
    let ids: [String]

    func perform(in transaction: Transaction) throws -> Outcome {
        for var batch in try transaction.records.batches(ids) where batch.state != .stocked {
            batch.item = try transaction.records.survivor(of: batch.item).id
            (batch.state, batch.endedAt) = (.stocked, nil)
            try transaction.save(batch)
            try transaction.recount(batch.item)
        }
        return .applied
    }
}
