import Foundation
import Household
import LarderCore

/// Prints an import's report as it grows, with a progress bar under it where standard error is a terminal.
/// It is used by one thread at a time.
final class ImportPrinter: @unchecked Sendable {
    private struct Line<Entry: Encodable>: Encodable {
        let file: String
        let entry: Entry

        private enum CodingKeys: CodingKey { case file }

        func encode(to encoder: any Encoder) throws {
            var fields = encoder.container(keyedBy: CodingKeys.self)
            try fields.encode(file, forKey: .file)
            try entry.encode(to: encoder)
        }
    }

    private static let barWidth = 24
    private static let clearLine = "\r\u{1B}[K"

    private let fileCount: Int
    private let asJSON: Bool
    private let showsBar = isatty(STDERR_FILENO) == 1
    private var counts: [ImportEntry.Outcome: Int] = [:]

    init(files: [String], asJSON: Bool) {
        fileCount = files.count
        self.asJSON = asJSON
    }

    var hasFailures: Bool { counts[.failed] != nil }

    func print(_ entry: ImportEntry, from file: String) throws {
        let notes = [entry.message].compactMap(\.self) + entry.warnings.map { "Warning: \($0)" }
        try print(Line(file: file, entry: entry), entry.outcome, entry.name, notes: notes)
    }

    func print(_ entry: ListImportEntry, from file: String) throws {
        let name = entry.name + (entry.store.map { " (\($0))" } ?? "")
        try print(
            Line(file: file, entry: entry), entry.outcome, name, notes: entry.message.map { [$0] } ?? [])
    }

    func printFailure(_ message: String, of file: String) throws {
        try print(ImportEntry(file, .failed, message: message), from: file)
    }

    func printWarning(_ warning: String, about file: String) throws {
        let text = TypedText.tidied("Warning: \(file): \(warning)")
        try Console.output(asJSON ? JSON.text(["file": file, "warning": warning]) : text)
    }

    func showProgress(_ fraction: Double, inFile index: Int) {
        let done = (Double(index) + (fraction > 0 ? min(fraction, 1) : 0)) / Double(fileCount)
        let filled = Int(done * Double(Self.barWidth))
        let bar =
            String(repeating: "█", count: filled) + String(repeating: "░", count: Self.barWidth - filled)
        draw("\(bar) \(Int(done * 100))%")
    }

    func printTotals() {
        draw("")
        let (imported, duplicates, failed) = (counts[.imported], counts[.duplicate], counts[.failed])
        Console.message("\(imported ?? 0) imported, \(duplicates ?? 0) there already, \(failed ?? 0) failed.")
    }

    private func print(
        _ line: some Encodable, _ outcome: ImportEntry.Outcome, _ name: String, notes: [String]
    )
        throws
    {
        counts[outcome, default: 0] += 1
        draw("")
        let label = outcome.rawValue.padding(toLength: 11, withPad: " ", startingAt: 0)
        let indent = "\n" + String(repeating: " ", count: label.count)
        try Console.output(
            asJSON
                ? JSON.harmlessText(line)
                : ([label + name.harmless] + notes.map(\.harmless)).joined(separator: indent))
    }

    private func draw(_ text: String) {
        if showsBar { try? FileHandle.standardError.write(contentsOf: Data((Self.clearLine + text).utf8)) }
    }
}
