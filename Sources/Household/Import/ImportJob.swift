import Foundation
import LarderCore

/// An import as the JSON API shows it.
package struct ImportReport: Encodable, Sendable {
    enum State: String, Encodable, Sendable { case running, done, failed }

    package let id: ID<ImportReport>
    let name: String
    let state: State
    let fraction: Double
    let problem: Problem?
    let entries: [ImportEntry]?
}

/// An uploaded file on its way in, and afterwards its report.
final class ImportJob: @unchecked Sendable {
    private enum State {
        case waiting(ImportUpload)
        case running
        case ended(at: Date, Problem?)
    }

    let id = ID<ImportReport>.random()
    let device: Device
    private let name: String
    private let layout: ImportLayout
    private let stop = Stop()
    private let lock = NSLock()
    private var state: State
    private var fraction = 0.0
    private var entries: [ImportEntry] = []

    init(_ upload: ImportUpload, named name: String, layout: ImportLayout, by device: Device) {
        state = .waiting(upload)
        self.name = name
        self.layout = layout
        self.device = device
    }

    var entryCount: Int { lock.withLock { entries.count } }

    /// Nil until it has.
    var endedAt: Date? {
        lock.withLock { if case .ended(let time, _) = state { time } else { nil } }
    }

    /// Without entries if `first` is nil.
    func report(from first: Int?) -> ImportReport {
        lock.withLock {
            let (shown, problem): (ImportReport.State, Problem?) =
                switch state {
                case .waiting, .running: (.running, nil)
                case .ended(_, let problem): (problem == nil ? .done : .failed, problem)
                }
            return ImportReport(
                id: id, name: name, state: shown, fraction: shown == .done ? 1 : fraction, problem: problem,
                entries: first.map { Array(entries.dropFirst($0)) })
        }
    }

    /// One that waits ends at once, and one that runs after the recipe in hand.
    func requestStop(at now: Date) {
        stop.request()
        lock.withLock { if case .waiting = state { state = .ended(at: now, .importStopped) } }
    }

    /// Blocks until it has ended.
    func run(among households: Households) {
        var problem: Problem?
        do {
            // Its files are gone by the time that anyone sees it ended.
            guard let upload = begin() else { return }
            defer { withExtendedLifetime(upload) {} }
            let importer = Importer(
                into: device.household, among: households, by: device, layout: layout, unless: stop)
            try importer.run(path: upload.path, name: name, scratch: upload.scratch) { [self] entry, done in
                lock.withLock {
                    if let entry { entries.append(entry) }
                    if done > fraction { fraction = min(done, 1) }
                }
            }
        } catch {
            problem = Problem(endingImport: error)
        }
        logEnding(with: problem)
        lock.withLock { state = .ended(at: households.now(), problem) }
    }

    private func logEnding(with problem: Problem?) {
        let outcomes = lock.withLock { entries.map(\.outcome) }
        func count(_ outcome: ImportEntry.Outcome) -> Int { outcomes.count { $0 == outcome } }
        let early = problem.map { " early (\($0.code))" } ?? ""
        Log.write(
            """
            Import \(id.rawValue) of household \(device.household.rawValue) ended\(early): \
            \(count(.imported)) imported, \(count(.duplicate)) there already, \(count(.failed)) failed.
            """)
    }

    /// Nil if it was stopped while it waited.
    private func begin() -> ImportUpload? {
        lock.withLock {
            guard case .waiting(let upload) = state else { return nil }
            state = .running
            return upload
        }
    }
}
