import HTTP
import Household
import ICalendar
import LarderCore

private struct FeedAnswer: Encodable {
    @Nullable var address: String?

    init(_ secret: Secret?, at url: String) {
        address = secret.map { "\(url)/api/calendar/\($0.text)/meals.ics" }
    }
}

func feedEndpoints(site: Site, doorkeeper: Doorkeeper) -> [Endpoint] {
    [
        Endpoint("GET", "/api/v1/plan/feed") { call in
            try call.read {
                FeedAnswer(try $0.feedSecret(of: call.device.member), at: site.url(for: call.request))
            }
        },
        Endpoint("POST", "/api/v1/plan/feed") { call in
            try await call.write {
                FeedAnswer(try $0.makeFeedSecret(for: call.device.member), at: site.url(for: call.request))
            }
        },
        Endpoint("DELETE", "/api/v1/plan/feed") { call in
            try await call.write { transaction in
                try transaction.revokeFeedSecret(of: call.device.member)
                return FeedAnswer(nil, at: "")
            }
        },
        // A calendar app can send no token, so the address holds a secret of its own.
        .unauthenticated("GET", "/api/calendar/{secret}/meals.ics") { request in
            let secret = Secret(request.segments.dropLast().last ?? "")
            guard let entries = try doorkeeper.households.feedEntries(for: secret) else {
                // An app that keeps asking for one ended address is not guessing.
                try doorkeeper.guesses.count(secret.text.hashValue, from: request.client)
                throw Problem(
                    .missing, code: "unknown_feed",
                    cause: "This calendar address has ended, or never was one.",
                    remedy: "Get the present address from the plan's menu, and subscribe to that.")
            }
            return try PlanCalendar(entries: entries, site: site.url(for: request)).response(to: request)
        },
    ]
}

extension PlanCalendar {
    fileprivate func response(to request: Request) throws -> Response {
        let tag = try tag()
        let headers = [
            "Content-Type": "text/calendar; charset=utf-8", "ETag": "W/\(tag)", "Vary": "Accept-Encoding",
            "Cache-Control": "private, no-cache", "X-Robots-Tag": "noindex",
        ]
        if request.header("If-None-Match")?.contains(tag) == true {
            return Response(status: 304, headers: headers)
        }
        do {
            return Response(headers: headers, body: .bytes(try component().written())).compressed(
                for: request)
        } catch .libraryMissing {
            throw Problem(
                .unavailable, code: "libical_missing",
                cause: "This server cannot write calendars, because libical is not installed.",
                remedy: "Install it: on Debian, the package is libical3.")
        }
    }
}
