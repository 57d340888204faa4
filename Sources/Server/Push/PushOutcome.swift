import Foundation
import HTTPClient
import Household
import LarderCore

/// What came of posting a message. The words continue "The push service …", and hold no secret.
enum PushOutcome: Equatable, Sendable {
    /// Which does not say that the phone has it.
    case accepted(status: Int)
    /// The subscription has ended.
    case gone(String)
    /// It would be refused again.
    case refused(String)
    /// It is worth another try, though not before `wait` has passed.
    case failed(String, wait: TimeInterval?)
    /// This server is stopping.
    case interrupted

    private static let longestWait: TimeInterval = 86400

    init(status: Int, body: Data, retryAfter: String?, from endpoint: String, at now: Date) {
        let reason = Self.reason(in: body, hiding: endpoint)
        let words = "answered \(status)" + (reason.isEmpty ? "" : " (\(reason))")
        switch status {
        case 200..<300: self = .accepted(status: status)
        case 404, 410: self = .gone(words)
        case 408, 429, 500...: self = .failed(words, wait: retryAfter.flatMap { Self.wait($0, at: now) })
        default: self = .refused(words)
        }
    }

    init(_ failure: FetchFailure) {
        switch failure {
        case .stopped: self = .interrupted
        case .notPublic: self = .refused("has a private address, which --allow-fetch does not name")
        case .malformed, .notHTTP, .holdsCredentials, .tooManyRedirects:
            self = .refused("has an address that cannot be used")
        case .noLibrary: self = .refused("cannot be called without libcurl 7.85 or later")
        case .tooLarge: self = .refused("gave an answer that is too long")
        case .unknownHost: self = .failed("was not found by its name", wait: nil)
        case .cannotConnect: self = .failed("could not be reached", wait: nil)
        case .noTLS: self = .failed("made no secure connection", wait: nil)
        case .badCertificate: self = .failed("has a certificate that this server does not trust", wait: nil)
        case .timedOut: self = .failed("did not answer in time", wait: nil)
        case .broken(let words): self = .failed("broke off (\(words))", wait: nil)
        }
    }

    /// `Retry-After` is a number of seconds or a date.
    private static func wait(_ header: String, at now: Date) -> TimeInterval? {
        var seconds = header.allSatisfy(\.isNumber) ? Double(header) : nil
        let parts = header.split { $0 == " " || $0 == ":" }
        let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
        let numbers = parts.compactMap { UInt16($0).map { Int32($0) } }
        if parts.count == 8, numbers.count == 5, let month = months.firstIndex(of: parts[2]) {
            var time = tm()
            (time.tm_mday, time.tm_mon, time.tm_year) = (numbers[0], Int32(month), numbers[1] - 1900)
            (time.tm_hour, time.tm_min, time.tm_sec) = (numbers[2], numbers[3], numbers[4])
            seconds = Double(timegm(&time)) - now.timeIntervalSince1970
        }
        return seconds.map { min(max($0, 0), longestWait) }
    }

    /// Apple gives a `reason`, Mozilla a `message`, and Google plain text. Any of them might quote the endpoint.
    private static func reason(in body: Data, hiding endpoint: String) -> String {
        struct Explanation: Decodable {
            let reason: String?
            let message: String?
        }
        let explanation = try? JSON.decode(Explanation.self, from: body)
        let text = explanation?.reason ?? explanation?.message ?? String(decoding: body, as: UTF8.self)
        guard !text.hasPrefix("<") else { return "" }
        let pieces: [Substring] = endpoint.split { "/?&=#".contains($0) }
        let secrets = pieces.dropFirst(2).filter { $0.count >= 6 }
        let words = text.utf8.split { !(0x21...0x7E).contains($0) }.prefix(40).map { bytes -> String in
            let word = String(decoding: bytes, as: UTF8.self)
            let mayBeSecret =
                word.count > 32 || word.contains("://") || secrets.contains { word.contains($0) }
            return mayBeSecret ? "…" : word
        }
        return words.joined(separator: " ").cut(toBytes: 200)
    }
}
