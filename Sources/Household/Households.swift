import Foundation
import LarderCore
import SQLite

/// Every household on this server: the way in for the doors and the commands.
package final class Households: Sendable {
    let database: Database
    let dailyBackups: DailyBackups
    let photoShelf: PhotoShelf
    let darkroom: Darkroom
    let barcodeReader = BarcodeReader()
    let uploads = UploadCounts(most: Photo.mostUploads, or: .tooManyUploads)
    let imports: Imports
    package let noticeAlarm = NoticeAlarm()
    /// Keeps restores away while the database is open.
    private let hold: OpenFile
    package let now: @Sendable () -> Date
    private let didChange: @Sendable (HouseholdID) -> Void

    /// `didChange` is told of each household that this process has changed, once that is on disk.
    package init(
        in folder: DataFolder, now: @escaping @Sendable () -> Date = { Date() },
        didChange: @escaping @Sendable (HouseholdID) -> Void = { _ in }
    ) throws(Problem) {
        (database, hold) = try folder.openDatabase(now: now())
        dailyBackups = DailyBackups(of: folder)
        photoShelf = PhotoShelf(in: folder)
        darkroom = Darkroom(for: photoShelf)
        imports = Imports(in: folder)
        self.now = now
        self.didChange = didChange
    }

    package func read<T>(as device: Device, _ body: (Records) throws -> T) throws -> T {
        try database.read {
            try body(Records(database: $0, household: device.household, viewer: device.member))
        }
    }

    /// Returns once what `body` applied is on disk. If it throws, nothing has changed.
    package func write<T: Sendable>(
        as device: Device, _ body: @escaping @Sendable (Transaction) throws -> T
    ) async throws -> T {
        try await write { try body($0.transaction(as: device)) }
    }

    /// A number that changes when another process, such as `larder token`, has written.
    package func outsideWrites() async throws -> Int {
        try await database.outsideWrites()
    }

    package func close() {
        darkroom.close()
        barcodeReader.close()
        imports.queue.close(at: now())
        dailyBackups.close()
        database.close()
        hold.unlock()
    }

    func write<T: Sendable>(_ body: @escaping @Sendable (Write) throws -> T) async throws -> T {
        let (result, changed, hasQueued) = try await database.write { [now] connection in
            let write = Write(database: connection, now: now())
            let result = try body(write)
            try write.passOnNews()
            return (result, write.changedHouseholds, write.hasQueuedNotices)
        }
        for household in changed { didChange(household) }
        if hasQueued { noticeAlarm.ring() }
        return result
    }
}

/// One all-or-nothing write to the database, in any number of households.
final class Write {
    let database: Connection
    let now: Date
    var changedHouseholds: Set<HouseholdID> = []
    var hasQueuedNotices = false
    var news: [HouseholdID: News] = [:]

    init(database: Connection, now: Date) {
        self.database = database
        self.now = now
    }

    /// Without a device, it is the server that acts.
    func transaction(in household: HouseholdID, by device: Device? = nil) -> Transaction {
        Transaction(self, in: household, by: device)
    }
}
