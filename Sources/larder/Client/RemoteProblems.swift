import HTTPClient
import LarderCore

extension RemoteServer {
    private static let checkAddress = "Check the address in --server or LARDER_SERVER."

    func problem(reaching failure: FetchFailure) -> Problem {
        let (cause, remedy): (String, String) =
            switch failure {
            case .cannotConnect, .notPublic:
                (
                    "No server answers at \(address).",
                    "Start it with `larder serve`, or name another with --server or LARDER_SERVER."
                )
            case .unknownHost:
                ("The host of \(address) was not found.", Self.checkAddress)
            case .badCertificate:
                (
                    "The certificate of \(address) is not trusted, has expired or is for another name, so the token was not sent.",
                    "Renew it or use the name that it is for. If it is your own, name its authority's PEM file in SSL_CERT_FILE."
                )
            case .noTLS:
                (
                    "\(address) does not answer in HTTPS.",
                    "If it serves plain HTTP, begin the address with http://."
                )
            case .timedOut:
                ("\(address) did not answer in time.", "Check the connection, and try again.")
            case .broken(let words):
                (
                    "The connection to \(address) broke: \(words).",
                    "Try again. If it serves HTTPS, begin the address with https://."
                )
            case .stopped:
                ("The request was stopped.", "Try again.")
            case .noLibrary:
                ("libcurl is missing or too old.", "Install it, on Debian with `apt install libcurl4`.")
            case .malformed, .notHTTP, .holdsCredentials, .tooManyRedirects, .tooLarge:
                ("\(address) does not answer as Larder does.", Self.checkAddress)
            }
        return Problem(code: "server_unreachable", cause: cause, remedy: remedy)
    }

    /// For an answer that is not the one asked for.
    func problem(in reply: Reply) -> Problem {
        if (300..<400).contains(reply.status), let location = reply.header("Location") {
            return Problem(
                code: "redirected",
                cause:
                    "\(address) redirects to \(String(location.prefix(200)).harmless), and the token is not sent on.",
                remedy:
                    "If Larder is there, give that address in --server or LARDER_SERVER. A proxy's sign-in must let /api/ through."
            )
        }
        guard let told = try? JSON.decode(Problem.self, from: reply.body) else {
            let isProxy = (502...504).contains(reply.status)
            return Problem(
                code: "not_larder",
                cause: "\(address) does not answer as Larder does (status \(reply.status)).",
                remedy: isProxy
                    ? "Check that Larder is running behind its proxy."
                    : reply.status == 413
                        ? "Let the proxy in front of it pass larger requests." : Self.checkAddress)
        }
        guard told.code != "unauthorized" else {
            return Problem(
                code: told.code,
                cause: "\(address) does not know the token in \(token.source). It may have been revoked.",
                remedy: Token.howToGetOne)
        }
        return told.harmless
    }
}

extension Problem {
    /// As a server told it, made fit for a terminal.
    var harmless: Problem { Problem(code: code, cause: cause.harmless, remedy: remedy.harmless) }
}
