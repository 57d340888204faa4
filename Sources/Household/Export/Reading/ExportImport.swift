import Foundation
import LarderCore

extension HouseholdExport {
    /// What reading an export back did.
    package struct Report: Sendable {
        package struct Recipe: Sendable {
            package let id: ID<StoredRecipe>
            package let title: String
            /// False if the household had it as it is.
            package let isNews: Bool
        }

        /// Those that the export has as files.
        package let recipes: [Recipe]
        /// False if the household already had all of the export's lists, trips and prices.
        package let hadNews: Bool
        /// What was skipped.
        package let warnings: [String]
    }
}

extension Households {
    /// A household that changes during each of these is merged on the spot, while other writes wait.
    static let mostRehearsals = 3

    /// Merges an export, as a zip or a folder, into a household in one write, and takes nothing of that
    /// household's away. It is checked in full before anything changes.
    ///
    /// `progress` is told of a fraction from 0 to 1, and can stop the import by throwing.
    package func importExport(
        at path: String, into household: HouseholdID, by device: Device? = nil,
        progress: (Double) throws -> Void = { _ in }
    ) async throws -> HouseholdExport.Report {
        let bench = try photoShelf.makeWorkbench()
        defer { withExtendedLifetime(bench) {} }
        let (scratch, queue) = (bench.path, DispatchQueue.global(qos: .utility))
        let files = try await queue.result { try ExportFiles(at: path, scratch: scratch) }
        try progress(0.05)
        let staging = try await Staging(files, at: scratch + "/staging.sqlite")
        defer { staging.database.close() }
        var photos = try await queue.result { try ExportPhotos(of: staging, in: files) }
        try await photos.add(to: household, by: device, in: self) { try progress(0.15 + 0.7 * $0) }
        let merge: @Sendable (Write) throws -> HouseholdExport.Report = { [photos] write in
            let target = write.transaction(in: try write.household(.numbered(household.rawValue)), by: device)
            return try staging.database.read { connection in
                let staged = Staging.records(in: connection)
                let recipes = try staged.recipeSummaries()
                let (changed, hadNews) = try ExportMerge(staged: staged, target: target)
                    .run(recipes: recipes.map(\.id), replacing: photos.replaced)
                return HouseholdExport.Report(
                    recipes: recipes.map {
                        .init(id: $0.id, title: $0.title, isNews: changed.contains($0.id))
                    },
                    hadNews: hadNews, warnings: photos.warnings)
            }
        }
        try progress(0.85)
        for attempt in 1...Self.mostRehearsals where try hasRoomToRehearse(staging, at: scratch) {
            let path = scratch + "/rehearsal-\(attempt)"
            try Disk.makeFolder(path)
            defer { Disk.discard(path) }
            let rehearsal = try await Rehearsal(in: household, of: self, at: path + "/copy.sqlite", merge)
            defer { rehearsal.close() }
            try progress(0.95)
            let report = try await write { write in
                if let device { try write.confirm(device) }
                return try rehearsal.perform(in: write)
            }
            if let report { return report }
        }
        return try await write { write in
            if let device { try write.confirm(device) }
            return try merge(write)
        }
    }

    /// The copy holds the household once and the export twice, in its log and again in its file. The real
    /// log then takes the export once more.
    private func hasRoomToRehearse(_ staging: Staging, at path: String) throws -> Bool {
        let (held, brought) = try (database.bytes(), staging.database.bytes())
        return try Disk.freeBytes(at: path) - Disk.headroom > 2 * held + 5 * brought
    }
}
