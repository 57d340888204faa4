import Foundation
import LarderCore

package struct UseStock: Change {
    package static let kind = "useStock"
    let id: ID<Movement>
    let batch: String
    let count: Count
    let at: Double

    package init(_ count: Count, of batch: Batch, at time: Date) {
        (id, self.batch, self.count, at) = (.random(), batch.id, count, time.milliseconds)
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.make(.use, id: id, count: count, of: batch, at: at)
        return .applied
    }
}

struct AddToStock: Change {
    static let kind = "addToStock"
    let id: ID<Movement>
    let batch: String
    let count: Count
    let at: Double
    let day: CalendarDay?

    func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.make(.add, id: id, count: count, of: batch, at: at)
        if let day, var added = try transaction.records.batch(batch) {
            added.confirmed = day
            try transaction.save(added)
        }
        return .applied
    }
}

struct UndoMovement: Change {
    static let kind = "undoMovement"
    let ids: [ID<Movement>]

    func perform(in transaction: Transaction) throws -> Outcome {
        let movements = try Set(ids).compactMap(transaction.records.fetch).filter { $0.state == .made }
        try transaction.changeStock(of: transaction.records.batches(movements.map(\.batch)).map(\.item)) {
            for var movement in movements {
                movement.state = .undone
                try transaction.save(movement)
            }
        }
        return .applied
    }
}

extension Transaction {
    fileprivate func make(_ kind: Movement.Kind, id: ID<Movement>, count: Count, of batch: String, at: Double)
        throws
    {
        guard count > .zero else { throw Problem.invalidAmount }
        guard try records.fetch(id) == nil else { throw Problem.idTaken }
        guard let item = try records.batch(batch)?.item else { return }
        try checkPantryRoom(
            in: "movement INDEXED BY movement_made", where: Movement.isMade, atMost: Limit.movements)
        try changeStock(of: [item]) {
            let time = Date(deviceMilliseconds: at).milliseconds
            try save(Movement(id: id, batch: batch, kind: kind, count: count, at: time))
        }
    }
}
