import Foundation
import LarderCore

/// The imports that came through the server, and their reports, which are kept in memory.
final class Imports: @unchecked Sendable {
    private static let reportLifetime: TimeInterval = 24 * 3600
    /// Of a household's imports that have ended. The oldest give way.
    private static let mostReports = 500

    let queue = ImportQueue()
    /// Whose recipe is in hand.
    let turns = Turns()
    let uploads = UploadCounts(most: Limit.openImports, or: .tooManyImports)
    let folder: DataFolder
    private let lock = NSLock()
    /// Newest first.
    private var jobs: [HouseholdID: [ImportJob]] = [:]

    init(in folder: DataFolder) {
        self.folder = folder
    }

    fileprivate func all(in household: HouseholdID) -> [ImportJob] {
        lock.withLock { jobs[household] ?? [] }
    }

    fileprivate func job(_ id: ID<ImportReport>, for device: Device) throws(Problem) -> ImportJob {
        guard let job = all(in: device.household).first(where: { $0.id == id }) else { throw .unknownImport }
        return job
    }

    fileprivate func keep(_ job: ImportJob, at now: Date) {
        let household = job.device.household
        lock.withLock { jobs[household] = Self.worthKeeping([job] + jobs[household, default: []], at: now) }
    }

    /// Forgets old reports, and clears away the files of imports whose process was killed.
    func tidy(at now: Date) {
        lock.withLock { jobs = jobs.compactMapValues { Self.worthKeeping($0, at: now) } }
        Workbench.clearAbandoned(in: folder.path)
    }

    /// Nil if none is.
    private static func worthKeeping(_ jobs: [ImportJob], at now: Date) -> [ImportJob]? {
        var (reports, entries) = (0, 0)
        let kept = jobs.filter { job in
            guard let end = job.endedAt else { return true }
            (reports, entries) = (reports + 1, entries + job.entryCount)
            return reports <= mostReports && entries <= Limit.importedRecipes && now < end + reportLifetime
        }
        return kept.isEmpty ? nil : kept
    }
}

extension Households {
    /// Makes room for a file that is about to arrive. Hand it to `startImport` once it has.
    package func beginImportUpload(of bytes: Int?, for device: Device) throws -> ImportUpload {
        let (household, uploads) = (device.household, imports.uploads)
        guard bytes ?? 0 <= Limit.importBytes else { throw Problem.importTooLarge }
        try uploads.begin(in: household)
        do {
            return try ImportUpload(in: imports.folder, expecting: bytes ?? 0) { uploads.end(in: household) }
        } catch {
            uploads.end(in: household)
            throw Problem(endingImport: error)
        }
    }

    /// Returns at once. The file's name helps to tell its format, and is a title where it has none.
    package func startImport(
        _ upload: ImportUpload, named name: String, layout: ImportLayout, by device: Device
    )
        throws -> ID<ImportReport>
    {
        do { try upload.finish() } catch { throw Problem(endingImport: error) }
        let name = try Limit.optionalText(name, "A file's name", atMost: Limit.itemCharacters) ?? "Upload"
        let job = ImportJob(upload, named: name, layout: layout, by: device)
        try imports.queue.add(job, among: self)
        imports.keep(job, at: now())
        return job.id
    }

    /// With the entries from that index on.
    package func importReport(_ id: ID<ImportReport>, from first: Int, for device: Device) throws
        -> ImportReport
    {
        try imports.job(id, for: device).report(from: first)
    }

    /// Newest first, and without their entries.
    package func importReports(for device: Device) -> [ImportReport] {
        imports.all(in: device.household).map { $0.report(from: nil) }
    }

    /// The recipes that are in already stay.
    package func stopImport(_ id: ID<ImportReport>, for device: Device) throws -> ImportReport {
        let job = try imports.job(id, for: device)
        job.requestStop(at: now())
        return job.report(from: nil)
    }
}
