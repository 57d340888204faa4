import Foundation

/// What came in of one item and what was taken out. What is left follows from the entries alone, so the order
/// in which phones sent them does not matter.
package struct Ledger<ID: Hashable & Comparable> {
    package struct Intake {
        let id: ID
        /// Nil for one thing of no known size.
        let quantity: StockQuantity?
        /// When a use of another batch could have gone on to this one. Nil if never.
        let atHand: ClosedRange<Date>?

        package init(id: ID, quantity: StockQuantity?, atHand: ClosedRange<Date>?) {
            (self.id, self.quantity, self.atHand) = (id, quantity, atHand)
        }

        /// Things of no known size stand in only for each other.
        fileprivate func count(_ count: Count, in other: Intake) -> Count? {
            guard let quantity, let into = other.quantity else {
                return quantity == other.quantity ? count : nil
            }
            return quantity.with(count: count).count(in: into)
        }
    }

    private let intakes: [ID: Intake]
    private let oldestFirst: [Intake]
    package private(set) var left: [ID: Count]

    package init(_ intakes: [Intake]) {
        self.intakes = Dictionary(intakes.map { ($0.id, $0) }) { first, _ in first }
        left = self.intakes.mapValues { $0.quantity?.count ?? .one }
        oldestFirst = intakes.sorted {
            ($0.atHand?.lowerBound ?? .distantFuture, $0.id) < (
                $1.atHand?.lowerBound ?? .distantFuture, $1.id
            )
        }
    }

    package mutating func add(_ count: Count, to batch: ID) {
        left[batch] = left[batch].map { $0 + count }
    }

    /// What the batch lacks comes from the others that were at hand. What they lack too is forgotten, so
    /// using more than there was never eats a later purchase.
    package mutating func use(_ count: Count, of batch: ID, at time: Date) {
        guard let named = intakes[batch], let held = left[batch] else { return }
        left[batch] = held - count
        var rest = count - held
        for other in oldestFirst where other.atHand?.contains(time) == true {
            guard rest > .zero else { return }
            guard let held = left[other.id], let wanted = named.count(rest, in: other) else { continue }
            left[other.id] = held - wanted
            rest = wanted <= held ? .zero : rest - (other.count(held, in: named) ?? .zero)
        }
    }
}
