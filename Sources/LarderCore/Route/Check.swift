import Foundation

/// An item ticked off the list, and when.
public struct Check: Equatable, Sendable {
    let item: Item
    let time: Date

    /// Records that `item` was ticked at `time`, by the clock of the device that ticked it.
    public init(_ item: Item, at time: Date) {
        self.item = item
        self.time = time
    }
}
