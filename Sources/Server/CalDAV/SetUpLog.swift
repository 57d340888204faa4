import Foundation
import HTTP
import Household
import LarderCore

/// Explains in the server's log how far an app got, since apps give one message for every fault.
/// A line holds no token, no user name and nothing of a body, and what a caller wrote cannot break it.
final class SetUpLog: @unchecked Sendable {
    /// The lines of the present minute.
    private struct Allowance {
        private static let most = 20
        private var since = ContinuousClock.now
        private var lines: Set<String> = []

        mutating func admit(_ line: String) -> String? {
            if since.duration(to: .now) > .seconds(60) { self = Allowance() }
            guard lines.count <= Self.most, lines.insert(line).inserted else { return nil }
            return lines.count <= Self.most ? line : "more requests are left out for up to a minute."
        }
    }

    private static let mostRemembered = 20_000

    private let lock = NSLock()
    /// Strangers have an allowance of their own, so that they cannot crowd out the household's devices.
    private var allowances = (strangers: Allowance(), devices: Allowance())
    /// Hashes of the apps that have signed in, and of the steps that each device has taken.
    private var remembered: Set<Int> = []

    func noteRedirect(of request: Request) {
        guard !hasSignedIn(request) else { return }
        write("asked for /.well-known/caldav, and was sent to /dav/.", about: request, by: nil)
    }

    /// Each step is written once for a device, and not again as it polls.
    func noteSuccess(of call: DAVCall) {
        _ = remember(Self.app(of: call.request))
        let step: String
        switch (call.request.method, call.place) {
        case ("PROPFIND", .site), ("PROPFIND", .root): step = "signed in (step 1 of 4)."
        case ("PROPFIND", .principal): step = "found its account (step 2 of 4)."
        case ("PROPFIND", .home): step = "found the lists (step 3 of 4)."
        case ("PROPFIND", .list), ("REPORT", .list): step = "read a list (step 4 of 4)."
        default: return
        }
        if remember([call.device.id.rawValue, step].hashValue) {
            write(step, about: call.request, by: call.device)
        }
    }

    func note(_ refusal: Refusal, of request: Request, by device: Device?) {
        let asked = "\(Self.plain(request.method, atMost: 16)) \(Self.path(of: request))"
        let event: String
        switch refusal.problem.code {
        case Refusal.noPassword.problem.code:
            // Many apps wait to be asked for it on every poll.
            if hasSignedIn(request) { return }
            event = Self.whyNoPassword(in: request)
        case Refusal.wrongPassword.problem.code:
            event =
                "sent a password that is no token, or a revoked one. Make a token in Settings, and use that."
        case Refusal.unknownPath.problem.code:
            event = "tried \(asked), where there is nothing. Apps try several paths; the right one is /dav/."
        // A sync that works meets these too.
        case Problem.unknownTask.code, Problem.staleTaskToken.code, Problem.taskPreconditionFailed.code:
            return
        default:
            event =
                "was refused \(asked) with \(refusal.status), \(refusal.problem.code). \(refusal.causeForLog)"
        }
        write(event, about: request, by: device)
    }

    private static func whyNoPassword(in request: Request) -> String {
        if request.header("Authorization") != nil {
            return
                "sent an empty password, or another kind of authorization than Basic. The password is a token."
        }
        if request.scheme == .https {
            return "sent no password, and was asked for one. If no step follows, the app has none, "
                + "or a proxy drops the Authorization header."
        }
        if request.header("X-Forwarded-Proto")?.lowercased() == "https" {
            return "sent no password, and was asked for one. It may have come through an HTTPS proxy "
                + "that --trust-proxy does not name."
        }
        return "sent no password over plain HTTP, and was asked for one. If no step follows, use HTTPS: "
            + "Apple's apps never send a password without it."
    }

    private func write(_ event: String, about request: Request, by device: Device?) {
        let app = request.header("User-Agent").map { Self.plain($0, atMost: 60) } ?? "an app"
        let from = request.client.map { " at \($0.text)" } ?? ""
        let name = device.map { " as \"\(Self.plain($0.name, atMost: 40))\"" } ?? ""
        let line = "[\(app)]\(from)\(name) \(event)"
        let admitted = lock.withLock {
            device == nil ? allowances.strangers.admit(line) : allowances.devices.admit(line)
        }
        if let admitted { Log.write("CalDAV: \(admitted)") }
    }

    private func hasSignedIn(_ request: Request) -> Bool {
        lock.withLock { remembered.contains(Self.app(of: request)) }
    }

    /// Whether it is new.
    private func remember(_ hash: Int) -> Bool {
        lock.withLock {
            if remembered.count >= Self.mostRemembered { remembered = [] }
            return remembered.insert(hash).inserted
        }
    }

    private static func app(of request: Request) -> Int {
        var hasher = Hasher()
        hasher.combine(request.client)
        hasher.combine(request.scheme)
        hasher.combine(request.header("User-Agent"))
        return hasher.finalize()
    }

    /// A task's name may tell what it is, and apps put the user name, which may be a token, into the
    /// paths that they try. So only short, plain words are shown.
    private static func path(of request: Request) -> String {
        let segments = request.segments
        let shown = segments.prefix(5).enumerated().map { index, segment in
            if index > 1, segments.starts(with: ["dav", "lists"]) { return index == 2 ? "LIST" : "NAME" }
            let isWord = segment.utf8.allSatisfy {
                (0x61...0x7A).contains($0 | 0x20) || "._-".utf8.contains($0)
            }
            return isWord && segment.utf8.count <= 16 ? segment : "*"
        }
        return "/" + shown.joined(separator: "/")
    }

    private static func plain(_ text: String, atMost most: Int) -> String {
        let scalars = text.unicodeScalars.prefix(most).map { scalar -> Unicode.Scalar in
            let isPlain = (" "..."~").contains(scalar) || scalar.properties.isAlphabetic
            return isPlain && !"[]\"".unicodeScalars.contains(scalar) ? scalar : "?"
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
