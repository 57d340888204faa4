import Foundation
import LarderCore

package struct CheckOff: Change {
    package static let kind = "check"
    let store: ID<Store>
    let needs: [SeenNeed]
    /// Milliseconds since 1970 by the device's clock.
    let at: Double
    /// The day that it was for the device.
    let day: CalendarDay?

    package init(_ line: Line, in store: ID<Store>, at time: Date) {
        self.store = store
        day = nil
        needs = line.needs.map(SeenNeed.init)
        at = time.milliseconds
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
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

package struct Uncheck: Change {
    package static let kind = "uncheck"
    let ids: [ID<Need>]

    package init(_ line: Line) {
        ids = line.needs.map(\.id)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.ask(for: transaction.needs(ids)) { $0 == .removed ? .removed : .needed }
        return .applied
    }
}

package struct FinishTrip: Change {
    package static let kind = "finishTrip"
    let store: ID<Store>
    let ids: [ID<Need>]

    package init(in store: ID<Store>, clearing lines: [Line]) {
        self.store = store
        ids = lines.flatMap(\.needs).map(\.id)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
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
