import HTTP
import Household
import LarderCore

/// The door for task apps. It has methods, a password and errors of its own, so it stands beside the
/// router's endpoints and not among them. It never looks at the cookie.
struct CalDAV: Sendable {
    let doorkeeper: Doorkeeper
    let log = SetUpLog()

    /// Apps look for the server at many paths, so WebDAV's own methods are answered here on nearly all.
    static func claims(_ request: Request) -> Bool {
        let path = request.path.utf8
        if path.starts(with: "/api/".utf8) { return false }
        if path.starts(with: "/dav/".utf8) || request.path == "/dav" { return true }
        return ["PROPFIND", "PROPPATCH", "REPORT", "MKCALENDAR"].contains(request.method)
            || (request.method == "OPTIONS" && request.path == "/") || isWellKnown(request)
    }

    private static func isWellKnown(_ request: Request) -> Bool {
        request.path == "/.well-known/caldav" || request.path == "/.well-known/caldav/"
    }

    func respond(to request: Request) async -> Response {
        if Self.isWellKnown(request) {
            log.noteRedirect(of: request)
            // A path alone, which is right whatever host and scheme a proxy shows.
            return Response(status: 301, headers: ["Location": Place.root.href])
        }
        var device: Device?
        do {
            guard let place = Place(request.segments) else { throw Refusal.unknownPath }
            let caller = try admit(request)
            device = caller
            let call = DAVCall(
                request: request, place: place, device: caller, households: doorkeeper.households)
            let response = try await call.answer()
            log.noteSuccess(of: call)
            return response
        } catch {
            let refusal = error as? Refusal ?? Refusal(Problem(error))
            if !(error is Refusal || error is Problem) { Log.write("A CalDAV request failed: \(error)") }
            log.note(refusal, of: request, by: device)
            return refusal.response
        }
    }

    /// For a request that was not read to its end.
    func refuse(_ request: Request, for problem: Problem) -> Response {
        let refusal = Refusal(problem)
        log.note(refusal, of: request, by: nil)
        return refusal.response
    }

    /// Most apps first ask without a password, which is no guess.
    private func admit(_ request: Request) throws -> Device {
        guard let secret = request.basicPassword else { throw Refusal.noPassword }
        if let device = try doorkeeper.households.device(with: secret) { return device }
        // An app that keeps polling with one revoked token counts once.
        try doorkeeper.guesses.count(secret.text.hashValue, from: request.client)
        throw Refusal.wrongPassword
    }
}
