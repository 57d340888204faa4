import Foundation

/// What the map remembers about one item.
struct KnownItem: Sendable {
    /// Where one lesson put the item.
    struct Clue: Sendable {
        let lesson: Int
        var places: PackedHistogram
    }

    /// Older clues add little, and would hold on to a store that has changed.
    private static let mostClues = 6
    /// The chance, each lesson, that the item has been moved somewhere else altogether.
    private static let moveChance: Float = 0.007
    /// How far in places the map may drift between two clues.
    private static let drift: Float = 0.37

    let key: String
    var shelf: Shelf?
    /// The number of the last lesson that named the item.
    var lastLesson: Int
    /// Where the item is thought to be, all things considered.
    var belief = Belief.flat
    /// Oldest first.
    var clues: [Clue] = []

    mutating func addClue(_ places: Histogram, from lesson: Int) {
        clues.append(Clue(lesson: lesson, places: PackedHistogram(places)))
        if clues.count > Self.mostClues { clues.removeFirst() }
    }

    mutating func reviseClue(_ places: Histogram, from lesson: Int) {
        guard let index = clues.firstIndex(where: { $0.lesson == lesson }) else { return }
        clues[index].places = PackedHistogram(places)
    }

    mutating func updateBelief(from prior: Histogram) {
        belief = Belief(place(from: prior))
    }

    /// Follows the clues from `prior` to the present. A trip that is being read again is left
    /// out, or it would confirm itself.
    func place(from prior: Histogram, leavingOut omitted: Int? = nil) -> Histogram {
        var place = prior
        var previous: Int?
        for clue in clues where clue.lesson != omitted {
            if let previous {
                let moved = min(0.5, Self.moveChance * Float(clue.lesson - previous))
                place = place.smoothed(reach: Self.drift).mixed(with: prior, share: moved)
            }
            place = (place * clue.places.unpacked).normalized()
            previous = clue.lesson
        }
        return place
    }
}

extension KnownItem: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        key = try reader.read()
        shelf = try reader.read()
        lastLesson = try reader.number()
        belief = try reader.read()
        clues = try reader.read()
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(key)
        writer.write(shelf)
        writer.write(lastLesson)
        writer.write(belief)
        writer.write(clues)
    }
}

extension KnownItem.Clue: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        self.init(lesson: try reader.number(), places: try reader.read())
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(lesson)
        writer.write(places)
    }
}
