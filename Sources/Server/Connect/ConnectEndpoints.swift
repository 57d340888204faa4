import HTTP
import LarderCore

/// What a person types into a CalDAV client, besides a token.
struct CalDAVAccount: Encodable {
    /// Any name is let in, but clients insist on one.
    let user = "larder"
    let address: String
    /// For clients that do not find the lists from `address`.
    let lists: String

    init(at url: String) {
        address = url + "/dav/"
        lists = url + "/dav/lists/"
    }
}

func connectEndpoints(site: Site) -> [Endpoint] {
    [
        Endpoint("GET", "/api/v1/caldav") { call in
            try .json(CalDAVAccount(at: site.url(for: call.request.schemeFromReferrer)))
        },
        // Safari installs it, and does not share a Home Screen app's cookie. It is the same for everybody.
        .unauthenticated("GET", "/larder.mobileconfig") { request in
            let profile = try AppleProfile(for: CalDAVAccount(at: site.url(for: request.schemeFromReferrer)))
            return Response(
                headers: ["Content-Type": "application/x-apple-aspen-config"],
                body: .bytes(profile.written()))
        },
    ]
}

extension Request {
    /// A GET has no `Origin`, so behind a proxy that no flag names only the page's address tells of HTTPS.
    fileprivate var schemeFromReferrer: Request {
        guard let host, header("Referer")?.hasPrefix("https://\(host)/") == true else { return self }
        var request = self
        request.scheme = .https
        return request
    }
}
