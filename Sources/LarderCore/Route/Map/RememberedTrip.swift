/// A recent trip, kept so that it can be read again when the map is better.
struct RememberedTrip: Sendable {
    let lesson: Int
    let keys: [String]
    /// The gap before each key.
    let gaps: [Gap]
    var direction: Direction
}

extension RememberedTrip: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        lesson = try reader.number()
        keys = try reader.read()
        gaps = try reader.read()
        direction = try reader.read()
        guard keys.count == gaps.count else { throw DamagedSnapshot() }
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(lesson)
        writer.write(keys)
        writer.write(gaps)
        writer.write(direction)
    }
}
