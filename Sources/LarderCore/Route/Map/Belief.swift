/// Where an item may be, and the one place to list it at.
struct Belief: Sendable {
    static let flat = Belief(.flat)

    /// Weights are smoothed by this many places before their peak is taken, because being nearly
    /// right saves nearly as much walking as being right.
    private static let tolerance: Float = 2.2

    let places: PackedHistogram
    /// A share of the walk. It is kept so that a trip need not work it out for every item in the store.
    let bestPlace: Float

    init(_ histogram: Histogram) {
        places = PackedHistogram(histogram)
        bestPlace = Self.bestPlace(in: places.unpacked)
    }

    static func bestPlace(in histogram: Histogram) -> Float { histogram.smoothed(reach: tolerance).peak }
}

extension Belief: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        places = try reader.read()
        bestPlace = Float(bitPattern: UInt32(truncatingIfNeeded: try reader.number()))
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(places)
        writer.write(Int(bestPlace.bitPattern))
    }
}
