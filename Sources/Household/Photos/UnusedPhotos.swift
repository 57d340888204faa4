import Foundation
import SQLite

extension Photo {
    /// What was found when a photo was last looked for in its household's recipes.
    enum Use: String, Storable {
        case used
        /// So is one that has just been added.
        case unused
    }

    /// The time between two looks. A draft, or a phone that is offline, may name a photo meanwhile.
    static let grace: TimeInterval = 30 * 24 * 3600
}

extension Households {
    /// Deletes the photos that no recipe or version has named at two looks in a row.
    package func clearUnusedPhotos() async throws {
        let due = now() - Photo.grace
        let households = try database.read {
            try $0.fetchAll(HouseholdID.self, "SELECT DISTINCT household FROM photo WHERE looked_at < \(due)")
        }
        for household in households {
            try Task.checkCancellation()
            // Read outside the write, which every tick would otherwise wait for.
            let (head, named) = try database.read {
                let records = Records(database: $0, household: household)
                return (try records.head(), try records.possiblePhotoIDs())
            }
            try await write { [photoShelf] write in
                let transaction = write.transaction(in: household)
                guard try transaction.records.head() == head else { return }
                try transaction.sortOutPhotos(lookedAtBefore: due, named: named, on: photoShelf)
            }
        }
    }
}

extension Records {
    /// Every run of hexadecimal digits in the recipes and versions that is as long as a photo's id. That
    /// errs towards keeping a photo, however its line is written.
    fileprivate func possiblePhotoIDs() throws -> Set<String> {
        var found: Set<String> = []
        _ = try database.fetchAll(
            """
            SELECT text || ' ' || photos FROM recipe WHERE household = \(household)
            UNION ALL SELECT text FROM recipe_version WHERE household = \(household)
            """
        ) { row in
            let runs = try row.next(String.self).utf8.split { !(0x30...0x39 ~= $0 || 0x61...0x66 ~= $0) }
            for run in runs where run.count == Photo.idLength { found.insert(String(Substring(run))) }
        }
        return found
    }
}

extension Transaction {
    /// The rest wait for the next call, so that the write stays short.
    private static let mostPhotosAtOnce = 500

    fileprivate func sortOutPhotos(lookedAtBefore due: Date, named: Set<String>, on shelf: PhotoShelf) throws
    {
        let photos = try database.fetchAll(
            """
            SELECT id, use FROM photo WHERE household = \(household) AND looked_at < \(due)
            LIMIT \(Self.mostPhotosAtOnce)
            """
        ) { try (id: $0.next(ID<Photo>.self), use: $0.next(Photo.Use.self)) }
        for (id, before) in photos {
            let use: Photo.Use = named.contains(id.rawValue) ? .used : .unused
            guard (before, use) == (.unused, .unused) else {
                try database.execute("REPLACE INTO photo VALUES (\(household), \(id), \(use), \(now))")
                continue
            }
            try database.execute("DELETE FROM photo WHERE household = \(household) AND id = \(id)")
            if try database.fetchOne(Int.self, "SELECT 1 FROM photo WHERE id = \(id) LIMIT 1") == nil {
                shelf.remove(id)
            }
        }
    }
}
