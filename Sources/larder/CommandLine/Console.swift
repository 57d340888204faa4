import Foundation
import LarderCore
import QRCode

/// Results go to standard output and messages to standard error, both unbuffered.
enum Console {
    static var isTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

    static func output(_ text: String, ending: String = "\n") throws(Problem) {
        do {
            try FileHandle.standardOutput.write(contentsOf: Data((text + ending).utf8))
        } catch {
            throw Problem(
                code: "output_failed", cause: "Standard output could not be written.",
                remedy: "Check the file or the program that it goes to.")
        }
    }

    static func message(_ text: String) {
        try? FileHandle.standardError.write(contentsOf: Data((text + "\n").utf8))
    }

    static func report(_ problem: Problem) {
        message("larder: \(problem.cause)\n\(problem.remedy)")
    }

    /// On a terminal it brings its own colours, so that it scans on a light background too.
    static func qrCode(_ text: String) -> String {
        let lines = QRCode(text)?.textLines ?? []
        return lines.map { isTerminal ? "\u{1B}[97;40m\($0)\u{1B}[0m" : $0 }.joined(separator: "\n")
    }

    static func table(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  " + $0.padding(toLength: width + 2, withPad: " ", startingAt: 0) + $1 }.joined(
            separator: "\n")
    }
}
