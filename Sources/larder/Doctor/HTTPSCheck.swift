import Crypto
import Foundation
import HTTP
import HTTPClient
import Household
import LarderCore

/// Whether phones can reach the server at its address, and trust it there.
struct HTTPSCheck {
    private static let day: TimeInterval = 86_400
    private static let reload = "If Larder serves it itself, send it SIGHUP afterwards."

    /// Nil if no server has run on the folder, and none was named.
    let url: String?
    let now: Date

    var scheme: [Finding] {
        guard let url else { return [] }
        guard url.hasPrefix("http://") else { return [.fine("Phones use \(url).")] }
        return [
            .warning(
                "Phones use \(url), in plain HTTP. The app cannot start offline or notify, and tokens travel unencrypted.",
                .init(
                    "Put Caddy or Tailscale in front, or serve with --tls-cert. Give the https address to `serve --url`."
                ))
        ]
    }

    /// Asks `/healthz`, which takes no token.
    func answer() async -> [Finding] {
        guard let url else { return [] }
        // The rule against private addresses is for what the server fetches. This address is its own.
        let client = HTTPClient(
            userAgent: "Larder (doctor)", allowing: [IPNetwork("::/0")].compactMap(\.self))
        var request = OutgoingRequest("GET", url + "/healthz", mostBytes: 1 << 20, timeLimit: .seconds(10))
        request.wantsCertificate = true
        do {
            let reply = try await client.send(request)
            guard reply.status == 200,
                (try? JSON.decode([String: String].self, from: reply.body))?["status"] == "ok"
            else {
                return [
                    .fault(
                        "\(url) answers with status \(reply.status), and not as Larder does.",
                        .init(
                            "Check that Larder is running, and that the proxy passes every path to its --listen address."
                        ))
                ]
            }
            let served = reply.certificate.flatMap(Certificate.init(pem:))
            return [.fine("It answers at \(url).")]
                + (served.map { [dates(of: $0, called: "The certificate that it serves")] } ?? [])
        } catch {
            return [finding(for: error, at: url)]
        }
    }

    func findings(about files: TLSFiles) -> [Finding] {
        let texts: (certificate: String, key: String)
        do { texts = try files.texts() } catch { return [Finding(error)] }
        guard let certificate = Certificate(pem: texts.certificate), certificate.belongs(toKey: texts.key)
        else {
            return [Finding(files.mismatch)]
        }
        let name = "The certificate \(files.certificate)"
        let host = url.flatMap { URL(string: $0)?.host()?.trimmingCharacters(in: ["[", "]"]) }
        guard let host, !certificate.isFor(host: host) else { return [dates(of: certificate, called: name)] }
        return [
            .fault(
                "\(name) is not for \(host).",
                .init("Get one for that name, or give `serve --url` the name that it is for."))
        ]
    }

    private func dates(of certificate: Certificate, called name: String) -> Finding {
        let (start, end) = (certificate.start, certificate.end)
        guard start <= now else {
            return .fault(
                "\(name) is not valid until \(start.formatted(.iso8601)).",
                .init("Check this machine's clock."))
        }
        let (time, renew) = (end.formatted(.iso8601), Finding.Remedy("Renew it. \(Self.reload)"))
        guard now < end else { return .fault("\(name) expired at \(time).", renew) }
        // Some last only hours, and are renewed when a third is left.
        let isSoon = end.timeIntervalSince(now) < min(14 * Self.day, end.timeIntervalSince(start) / 5)
        return isSoon
            ? .warning("\(name) expires soon, at \(time).", renew) : .fine("\(name) is valid until \(time).")
    }

    private func finding(for failure: FetchFailure, at url: String) -> Finding {
        switch failure {
        case .noLibrary:
            .warning("\(url) was not tried, because that takes libcurl.", .init("Mend that first."))
        case .unknownHost:
            .fault(
                "The host of \(url) was not found.",
                .init("Check its spelling in `serve --url`, and its DNS record."))
        case .badCertificate:
            .fault(
                "The certificate at \(url) has expired, is for another name, or is not trusted.",
                .init(
                    "Renew it, with its whole chain. \(Self.reload) If the authority is your own, name its PEM file in SSL_CERT_FILE."
                ))
        case .noTLS:
            .fault(
                "\(url) does not answer in HTTPS.",
                .init("Serve with --tls-cert and --tls-key, or name the proxy's port."))
        case .cannotConnect, .timedOut, .notPublic, .stopped:
            .fault(
                "Nothing answers at \(url).",
                .init(
                    "Start the server and its proxy, and check --listen, --url and the firewall. Some routers let only other devices reach this address."
                ))
        case .broken, .malformed, .notHTTP, .holdsCredentials, .tooManyRedirects, .tooLarge:
            .fault(
                "\(url) does not answer as Larder does.",
                .init("Check the scheme and the port in `serve --url`."))
        }
    }
}
