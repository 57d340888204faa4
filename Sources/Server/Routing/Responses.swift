import Foundation
import HTTP
import LarderCore

extension Response {
    static func json(_ value: some Encodable) throws -> Response {
        json(encoded: try JSON.encode(value))
    }

    static func json(encoded: Data) -> Response {
        Response(headers: ["Content-Type": "application/json"], body: .bytes(encoded))
    }

    init(_ problem: Problem) {
        self = .json(encoded: (try? JSON.encode(problem)) ?? Data())
        status = problem.kind.status
        if problem.kind == .tooFrequent { headers["Retry-After"] = "60" }
        if problem.kind == .unauthorized { headers["WWW-Authenticate"] = #"Bearer realm="Larder""# }
    }

    /// With the headers that every answer carries.
    var hardened: Response {
        var response = self
        response.headers.merge(Self.safeHeaders) { own, _ in own }
        return response
    }

    private static let safeHeaders = [
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
        manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; \
        frame-ancestors 'none'; require-trusted-types-for 'script'
        """,
    ]
}

extension Problem.Kind {
    var status: Int {
        switch self {
        case .invalid: 400
        case .unauthorized: 401
        case .forbidden: 403
        case .missing: 404
        case .wrongMethod: 405
        case .conflict: 409
        case .tooLarge: 413
        case .tooFrequent: 429
        case .fault: 500
        case .unavailable: 503
        case .diskFull: 507
        }
    }
}
