import Foundation
import LarderCore

struct CheckOff: Change {
    static let kind = "check"
    let store: ID<Store>
    let needs: [SeenNeed]
    /// Milliseconds since 1970 by the device's clock.
    let at: Double
    /// The day that it was for the device.
    let day: CalendarDay?

    init(_ needs: [Need], in store: ID<Store>, at time: Date) {
        self.store = store
        day = nil
        self.needs = needs.map(SeenNeed.init)
        at = time.milliseconds
    }

    func perform(in transaction: Transaction) throws -> Outcome {
        let store = try transaction.records.store(store)
        let time = Date(deviceMilliseconds: at)
        var bought: [Need] = []
        let outcome = try transaction.forEachUnchanged(needs, in: [.needed]) { need in
            need.state = .checked
            try transaction.recordTick(of: need.id, in: store.id, at: time)
            try transaction.liftDismissal(of: need.item)
            bought.append(need)
        }
        try transaction.backdateStock(of: needs, to: time)
        try transaction.stock(bought, at: time, on: day)
        return outcome
    }
}

struct Uncheck: Change {
    static let kind = "uncheck"
    let ids: [ID<Need>]

    init(_ needs: [Need]) {
        ids = needs.map(\.id)
    }

    func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.ask(for: transaction.needs(ids)) { $0 == .removed ? .removed : .needed }
        return .applied
    }
}

struct FinishTrip: Change {
    static let kind = "finishTrip"
    let store: ID<Store>
    let ids: [ID<Need>]

    init(in store: ID<Store>, clearing needs: [Need]) {
        self.store = store
        ids = needs.map(\.id)
    }

    func perform(in transaction: Transaction) throws -> Outcome {
        let store = try transaction.records.store(store)
        for var need in try transaction.needs(ids) where need.state == .checked {
            need.state = .cleared
            try transaction.save(need)
        }
        try transaction.finishTrips(in: store.id)
        try transaction.endAnnouncements(on: store.list)
        return .applied
    }
}

/// For programs, which name a line as it is now where a phone names the needs that it showed.
extension Transaction {
    package func setLine(_ id: ID<Need>, in store: Store, checked: Bool, at time: Date) throws {
        let needs = try records.needs(ofLine: id, in: store)
        switch (needs.first?.state == .checked, checked) {
        case (false, true): try apply(CheckOff(needs, in: store.id, at: time))
        case (true, false): try apply(Uncheck(needs))
        case (true, true), (false, false): break
        }
    }

    /// Gives how many lines that cleared.
    @discardableResult
    package func finishTrip(in store: Store) throws -> Int {
        let ticked = try records.openNeeds(on: store.list).filter { $0.state == .checked }
        try apply(FinishTrip(in: store.id, clearing: ticked))
        return Set(ticked.map(\.item)).count
    }
}
