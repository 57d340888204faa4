import Foundation
import LarderCore

/// An import of files that are on this machine, for a command.
package final class LocalImport: Sendable {
    package enum Event: Sendable {
        /// `fraction` is the share of the file that is done. An entry is given if a recipe took it there.
        case progress(ImportEntry?, fraction: Double)
        /// The file could not be read, or not to its end.
        case fileFailed(Problem)
    }

    private let households: Households
    private let household: HouseholdID
    private let layout: ImportLayout
    private let stop = Stop()

    package init(into choice: Households.Choice, among households: Households, layout: ImportLayout)
        async throws
    {
        household = try await households.write { try $0.household(choice) }
        self.households = households
        self.layout = layout
    }

    /// `report` is given the index of the file, and is called on another thread. A bad file does not stop the
    /// rest; a full disk or a stop is thrown.
    package func run(_ paths: [String], report: @escaping @Sendable (Int, Event) throws -> Void) async throws
    {
        try await withCheckedThrowingContinuation { continuation in
            Thread.detachNewThread { [self] in
                continuation.resume(with: Result { try read(paths, report: report) })
            }
        }
    }

    /// It ends after the recipe in hand.
    package func requestStop() {
        stop.request()
    }

    private func read(_ paths: [String], report: @escaping @Sendable (Int, Event) throws -> Void) throws {
        let importer = Importer(into: household, among: households, by: nil, layout: layout, unless: stop)
        for (index, path) in paths.enumerated() {
            do {
                try stop.check()
                let bench = try ImportBench(in: households.imports.folder)
                defer { withExtendedLifetime(bench) {} }
                let name = URL(fileURLWithPath: path).standardizedFileURL.lastPathComponent
                try importer.run(path: path, name: name, scratch: bench.scratch) {
                    try report(index, .progress($0, fraction: $1))
                }
            } catch {
                let problem = Problem(endingImport: error)
                guard problem.isAboutContent else { throw problem }
                try report(index, .fileFailed(problem))
            }
        }
    }
}
