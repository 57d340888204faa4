import Crypto
import Foundation
import HTTPClient
import Household
import LarderCore

/// A browser's `PushSubscription`, with what it wants to be told of.
struct SubscriptionRequest: Decodable, Sendable {
    struct Keys: Decodable {
        let p256dh: String
        let auth: String
    }

    private static let mostEndpointBytes = 2048

    let endpoint: String
    let keys: Keys
    /// Nil keeps those that the device had.
    let kinds: [NoticeKind]?
    let origin: String?

    /// A name that cannot be looked up just now passes, since the rule holds again for every connection.
    func address(checkedWith client: HTTPClient, usualOrigin: String) async throws(Problem) -> PushAddress {
        guard endpoint.utf8.count <= Self.mostEndpointBytes, let service = WebOrigin(of: endpoint),
            service.isHTTPS
        else {
            throw Self.invalid(
                "endpoint", "an https address of at most 2,048 characters, without a user name or spaces")
        }
        guard let publicKey = Data(base64URL: keys.p256dh), (try? P256.PublicKey(publicKey)) != nil else {
            throw Self.invalid("keys.p256dh", "an uncompressed point on the curve P-256, in base64url")
        }
        guard let authSecret = Data(base64URL: keys.auth), authSecret.count == PushEncryption.authSecretBytes
        else { throw Self.invalid("keys.auth", "16 bytes in base64url") }
        guard let appOrigin = WebOrigin(of: origin ?? usualOrigin) else {
            throw Self.invalid("origin", "where the app is, such as https://larder.example.org")
        }
        if await client.refuses(host: service.host) {
            throw Problem(
                code: "address_not_allowed",
                cause: "This push service has a private address, and Larder calls only public ones.",
                remedy: "If the service is your own, name its address with `larder serve --allow-fetch`.")
        }
        return PushAddress(
            endpoint: endpoint, service: service.description, publicKey: publicKey, authSecret: authSecret,
            appOrigin: appOrigin.description)
    }

    private static func invalid(_ field: String, _ expected: String) -> Problem {
        Problem(
            code: "invalid_subscription", cause: "The field \"\(field)\" must be \(expected).",
            remedy: "Send the subscription as the browser's PushSubscription.toJSON() gives it.")
    }
}
