import Foundation

/// Changes give times as JavaScript does, in milliseconds since 1970.
extension Date {
    /// However wrong a device's clock is, its change counts.
    init(deviceMilliseconds: Double) {
        self.init(
            timeIntervalSince1970: min(
                max(deviceMilliseconds / 1000, 0), Date.distantFuture.timeIntervalSince1970))
    }

    var milliseconds: Double { (timeIntervalSince1970 * 1000).rounded() }
}
