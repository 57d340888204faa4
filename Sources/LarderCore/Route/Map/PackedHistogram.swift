/// A histogram's shape in one byte a place.
///
/// The learner keeps only these between lessons, so a snapshot loses nothing.
struct PackedHistogram: Sendable {
    /// A byte is the exponent and top three fraction bits of a `Float`, so steps are about 9%.
    private static let droppedBits: UInt32 = 20
    /// Bytes count up from here. Anything fainter, next to a mean of 1, is as good as impossible.
    private static let faintest = Float(0x1p-10).bitPattern >> droppedBits

    private let levels: [UInt8]

    init(_ histogram: Histogram) {
        levels = histogram.normalized().weights.map { weight in
            let level = (weight.bitPattern &+ 1 << (Self.droppedBits - 1)) >> Self.droppedBits
            return level > Self.faintest ? UInt8(truncatingIfNeeded: level - Self.faintest) : 0
        }
    }

    /// The shape again, with a mean near 1 and no weight at zero.
    var unpacked: Histogram {
        Histogram { Float(bitPattern: (UInt32(levels[$0]) + Self.faintest) << Self.droppedBits) }
    }
}

/// Most histograms are one hill on a plain, so the level runs at both ends are written as lengths.
extension PackedHistogram: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        let lead = try reader.number(upTo: Histogram.places)
        let hill = try reader.bytes()
        let tail = Histogram.places - lead - hill.count
        guard let first = hill.first, let last = hill.last, tail >= 0 else {
            throw DamagedSnapshot()
        }
        levels = Array(repeating: first, count: lead) + hill + Array(repeating: last, count: tail)
    }

    func write(to writer: inout SnapshotWriter) {
        var (start, end) = (0, levels.count - 1)
        while start < end, levels[start + 1] == levels[start] { start += 1 }
        while start < end, levels[end - 1] == levels[end] { end -= 1 }
        writer.write(start)
        writer.write(bytes: Array(levels[start...end]))
    }
}
