import Crypto
import Foundation
import HTTPClient
import Household
import LarderCore

/// What is posted to a push service: Declarative Web Push, which iOS shows by itself and other browsers hand to
/// the service worker.
struct PushMessage: Sendable {
    private struct Payload: Encodable {
        struct Notification: Encodable {
            let title: String
            let body: String
            let navigate: String
            let badge: Int?

            enum CodingKeys: String, CodingKey {
                case title, body, navigate
                case badge = "app_badge"
            }
        }

        let format = 8030
        let notification: Notification
        /// WebKit has looked for it in both places.
        let badge: Int?

        enum CodingKeys: String, CodingKey {
            case format = "web_push"
            case notification
            case badge = "app_badge"
        }
    }

    /// Even if JSON has to escape every byte of it, there is room for the rest.
    private static let mostTitleBytes = 400
    /// Four weeks, which is the least that the large services keep a message for.
    private static let mostSeconds: TimeInterval = 28 * 86400

    let title: String
    let body: String
    let path: String
    var badge: Int?
    /// How long the service is to keep it for a phone that it cannot reach.
    let timeToLive: TimeInterval
    var isUrgent = true
    /// It replaces an undelivered message with the same one.
    var topic: String?

    /// The body is cut until the whole fits in a push.
    func payload(appOrigin: String) throws -> Data {
        func encoded(bodyBytes: Int) throws -> Data {
            let notification = Payload.Notification(
                title: title.cut(toBytes: Self.mostTitleBytes), body: body.cut(toBytes: bodyBytes),
                navigate: appOrigin + path, badge: badge)
            return try JSON.encode(Payload(notification: notification, badge: badge))
        }
        let most = PushEncryption.mostPlaintextBytes
        let whole = try encoded(bodyBytes: most)
        guard whole.count > most else { return whole }
        // Escapes make a byte cost from one to six, so the longest that fits is searched for.
        var (fitting, tooLong) = (0, most)
        while tooLong - fitting > 1 {
            let middle = (fitting + tooLong) / 2
            if try encoded(bodyBytes: middle).count <= most { fitting = middle } else { tooLong = middle }
        }
        return try encoded(bodyBytes: fitting)
    }

    func headers(for address: PushAddress) -> [String: String] {
        var headers = [
            "Content-Type": "application/octet-stream", "Content-Encoding": "aes128gcm",
            "TTL": String(Int(min(Self.mostSeconds, max(0, timeToLive)).rounded(.up))),
            "Urgency": isUrgent ? "high" : "normal",
        ]
        // Apple is reported to refuse any topic. The hash tells the service nothing of what it is about.
        if let topic, !address.host.hasSuffix(".apple.com") {
            headers["Topic"] = Crypto.sha256(address.authSecret + Data(topic.utf8)).prefix(24).base64URL
        }
        return headers
    }

    func request(to address: PushAddress, authorization: String) throws -> OutgoingRequest {
        let encrypted = try PushEncryption.encrypt(
            payload(appOrigin: address.appOrigin), for: P256.PublicKey(address.publicKey),
            authSecret: address.authSecret)
        var headers = headers(for: address)
        headers["Authorization"] = authorization
        return OutgoingRequest(
            "POST", address.endpoint, headers: headers, body: encrypted, mostBytes: 64 << 10,
            timeLimit: .seconds(15))
    }
}

extension PushMessage {
    init(_ notice: Notice, timeToLive: TimeInterval) {
        self.init(
            title: notice.title, body: notice.body, path: notice.path, badge: notice.badge,
            timeToLive: timeToLive, isUrgent: notice.kind.isUrgent,
            topic: notice.kind.outdatesEarlier ? notice.key : nil)
    }
}

extension PushAddress {
    /// The only part of the endpoint that may be logged.
    var host: String { WebOrigin(of: service)?.host ?? "" }
}
