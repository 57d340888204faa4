import HTTP
import Household
import LarderCore

private struct PushAnswer: Encodable {
    let key: String
    let subscribed: Bool
    let kinds: [NoticeKind]

    init(key: String, _ subscription: Subscription?) {
        self.key = key
        subscribed = subscription != nil
        kinds = NoticeKind.allCases.filter { subscription?.kinds.contains($0) == true }
    }
}

/// Each is about the device that calls it.
func pushEndpoints(post: PushPost, site: Site) -> [Endpoint] {
    [
        Endpoint("GET", "/api/v1/push") { call in
            let key = try await post.vapid.publicKey()
            return try call.read { PushAnswer(key: key, try $0.subscription(of: call.device.id)) }
        },
        Endpoint("PUT", "/api/v1/push") { call in
            let asked = try call.body(SubscriptionRequest.self)
            let address = try await asked.address(
                checkedWith: post.client, usualOrigin: site.url(for: call.request))
            let key = try await post.vapid.publicKey()
            return try await call.write { transaction in
                let before = try transaction.records.subscription(of: call.device.id)?.kinds
                try transaction.subscribe(
                    call.device, at: address, to: asked.kinds.map { Set($0) } ?? before ?? [])
                return PushAnswer(key: key, try transaction.records.subscription(of: call.device.id))
            }
        },
        Endpoint("DELETE", "/api/v1/push") { call in
            let key = try await post.vapid.publicKey()
            return try await call.write { transaction in
                try transaction.unsubscribe(call.device)
                return PushAnswer(key: key, nil)
            }
        },
        Endpoint("POST", "/api/v1/push/test") { call in
            try .json(["status": await sendTest(for: call, by: post)])
        },
    ]
}

/// Sends at once, even to an app that is in front, and returns the service's status.
private func sendTest(for call: Call, by post: PushPost) async throws -> Int {
    let subscription = try call.households.read(as: call.device) { try $0.subscription(of: call.device.id) }
    guard let address = subscription?.address else {
        throw Problem(
            .conflict, code: "not_subscribed", cause: "Notifications are not turned on for this device.",
            remedy: "Turn them on, and try again.")
    }
    let message = PushMessage(
        title: "Larder", body: "Notifications work on this device.", path: "/", timeToLive: 300)
    switch try await post.send(message, to: address) {
    case .accepted(let status):
        return status
    case .gone(let words):
        try await call.households.dropSubscription(at: address)
        throw Problem(
            .conflict, code: "subscription_ended",
            cause: "This device's subscription has ended: the push service \(words).",
            remedy: "Turn notifications on again.")
    case .refused(let words):
        throw Problem(
            .conflict, code: "push_refused", cause: "The push service \(words).",
            remedy: "Turn notifications off and on. If that does not help, tell whoever runs the server.")
    case .failed(let words, _):
        throw Problem(
            .unavailable, code: "push_failed", cause: "The push service \(words).",
            remedy: "Check that the server can reach the internet, and try again in a minute.")
    case .interrupted:
        throw Problem(
            .unavailable, code: "push_failed", cause: "The server is stopping.",
            remedy: "Try again once it is back.")
    }
}
