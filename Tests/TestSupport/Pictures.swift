import Foundation

/// PNGs of one pixel.
package enum Pictures {
    package static let dot = png(
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC")
    package static let otherDot = png(
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC")

    private static func png(_ base64: String) -> Data {
        Data(base64Encoded: base64) ?? Data()
    }
}
