import HTTP
import Household
import LarderCore

/// The secret that a request carries, and how.
enum Credential: Sendable {
    case bearer(Secret)
    case cookie(Secret)

    private static let cookieName = "larder"
    /// The longest that browsers keep a cookie. Every sync starts it afresh.
    private static let cookieSeconds = 400 * 24 * 3600

    /// Other kinds of `Authorization` are passed over, since they may be meant for a proxy in front.
    init?(_ request: Request) {
        let words =
            request.header("Authorization")?.utf8.split(separator: UInt8(ascii: " ")).map(Substring.init)
            ?? []
        if words.count == 2, words[0].lowercased() == "bearer" {
            self = .bearer(Secret(String(words[1])))
        } else if let cookie = request.cookie(Self.cookieName) {
            self = .cookie(Secret(cookie))
        } else {
            return nil
        }
    }

    var secret: Secret {
        switch self {
        case .bearer(let secret), .cookie(let secret): secret
        }
    }

    /// The `Set-Cookie` header that makes a browser forget its secret.
    static let signOutHeader = "\(cookieName)=; Path=/; Max-Age=0; HttpOnly; SameSite=Lax"

    /// The `Set-Cookie` header that makes a browser keep this secret; nil for a program.
    func cookieHeader(answering request: Request) -> String? {
        guard case .cookie(let secret) = self else { return nil }
        // A browser throws away a Secure cookie that reaches it over plain HTTP.
        let secure = request.isOverHTTPS ? "; Secure" : ""
        return
            "\(Self.cookieName)=\(secret.text); Path=/; Max-Age=\(Self.cookieSeconds); HttpOnly; SameSite=Lax\(secure)"
    }
}

extension Request {
    /// A browser adds the cookie to requests that other sites make, those on another port of this host
    /// included. It also says where a request came from, and pages cannot forge that.
    func refuseIfCrossSiteWrite() throws(Problem) {
        guard method != "GET", method != "HEAD", !isSameOrigin else { return }
        throw Problem(
            .forbidden, code: "cross_site", cause: "This request came from a page of another site.",
            remedy: "Open Larder at its own address. A proxy in front of it must pass the Host header on.")
    }

    private var isSameOrigin: Bool {
        // Browsers send Sec-Fetch-Site only over HTTPS and to localhost.
        if let site = header("Sec-Fetch-Site") { return site == "same-origin" }
        guard let origin = header("Origin") else { return true }
        return host.map { origin == "http://\($0)" || origin == "https://\($0)" } ?? false
    }
}
