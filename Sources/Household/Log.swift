import Foundation
import LarderCore
import SQLite

/// The server's log: a line an event on standard error, with no secrets and no list contents.
package enum Log {
    /// A literal that stays on one line whatever is interpolated, and tells of an error without its data.
    package struct Event: ExpressibleByStringInterpolation, StringInterpolationProtocol {
        private static let mostScalars = 1000

        private(set) var text = ""

        package init(stringLiteral text: String) { self.text = text }
        package init(stringInterpolation event: Event) { self = event }
        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: String) { text += literal }

        package mutating func appendInterpolation(_ number: some BinaryInteger) { text += String(number) }

        package mutating func appendInterpolation(_ words: some StringProtocol) {
            for scalar in words.unicodeScalars.prefix(Self.mostScalars) {
                text +=
                    scalar.isUnprintable
                    ? "\\u{\(String(scalar.value, radix: 16, uppercase: true))}" : String(scalar)
            }
            if !words.unicodeScalars.dropFirst(Self.mostScalars).isEmpty { text += "…" }
        }

        package mutating func appendInterpolation(_ error: any Error) {
            appendInterpolation(Self.words(for: error))
        }

        /// An error's own description may quote what it choked on, so only known parts of it are told.
        private static func words(for error: any Error) -> String {
            switch error {
            case let problem as Problem:
                let isAboutServer = [.unavailable, .diskFull, .fault].contains(problem.kind)
                return isAboutServer ? problem.message : problem.code
            case let error as DatabaseError:
                return error.descriptionWithoutQuotes
            case let error as DiskError:
                return Problem(error).message
            default:
                let mirror = Mirror(reflecting: error)
                let detail = mirror.displayStyle == .enum ? mirror.children.first?.label : nil
                return "\(type(of: error)) (\(detail ?? "code \((error as NSError).code)"))"
            }
        }
    }

    private static let repeats = Repeats()

    package static func write(_ event: Event) {
        guard let line = repeats.line(for: event.text) else { return }
        try? FileHandle.standardError.write(contentsOf: Data("\(Date().formatted(.iso8601)) \(line)\n".utf8))
    }
}

extension Unicode.Scalar {
    /// A line break, or something that a terminal would act on or that turns the text round.
    var isUnprintable: Bool {
        [.control, .format, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory)
    }
}

/// Counts each event by the hour. On a full disk every write fails alike, and the log may be on that disk.
private final class Repeats: @unchecked Sendable {
    private static let mostAnHour = 5
    private static let mostRemembered = 1000

    private let lock = NSLock()
    private var counts: [String: Int] = [:]
    private var since = ContinuousClock.now

    /// Nil for an event that has been written often enough.
    func line(for event: String) -> String? {
        lock.withLock {
            if since.duration(to: .now) > .seconds(3600) || counts.count > Self.mostRemembered {
                (counts, since) = ([:], .now)
            }
            counts[event, default: 0] += 1
            return switch counts[event, default: 0] {
            case ..<Self.mostAnHour: event
            case Self.mostAnHour: event + " (Repeats are left out for up to an hour.)"
            default: nil
            }
        }
    }
}
