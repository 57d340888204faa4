import Foundation
import LarderCore

/// What says that an archive is a Larder backup. A released backup must open for ever, so these names
/// never change, and a new field is optional.
///
///     larder-backup.json    this, first, so that a backup is recognised without unpacking it
///     data/larder.sqlite    the database
///     data/...              every other file of the data folder
///     checksums.json        the SHA-256 of each of those by path, last, so that each is read once
struct Manifest: Codable {
    enum Occasion: String {
        case command, daily, upgrade
    }

    static let name = "larder-backup.json"
    static let checksumsName = "checksums.json"
    static let dataPrefix = "data/"
    static let databaseName = dataPrefix + DataFolder.Part.database.rawValue
    static let newestFormat = 1

    /// Raised only when an older Larder would restore the backup wrongly.
    let format: Int
    let createdAt: String?
    /// Text, since a later Larder may have more occasions.
    let occasion: String?

    init(for occasion: Occasion, at time: Date) {
        format = Self.newestFormat
        createdAt = time.formatted(.iso8601)
        self.occasion = occasion.rawValue
    }
}
