import HTTPClient
import Household

/// Posts one message to one push service, once.
struct PushPost: Sendable {
    let client: HTTPClient
    let vapid: VAPID
    private let households: Households

    init(households: Households, vapid: VAPID, site: Site, mostAtOnce: Int) {
        client = HTTPClient(userAgent: "Larder", allowing: site.fetchable, mostAtOnce: mostAtOnce)
        (self.households, self.vapid) = (households, vapid)
    }

    /// Whatever goes wrong is logged.
    func send(_ message: PushMessage, to address: PushAddress) async throws -> PushOutcome {
        let authorization = try await vapid.authorization(for: address.service)
        let outcome = await outcome(
            of: try message.request(to: address, authorization: authorization), to: address)
        switch outcome {
        case .accepted, .interrupted: break
        case .gone(let words):
            Log.write("A subscription has ended: the push service at \(address.host) \(words).")
        case .refused(let words):
            Log.write("A notification was given up: the push service at \(address.host) \(words).")
        case .failed(let words, _):
            Log.write("A notification did not get through: the push service at \(address.host) \(words).")
        }
        return outcome
    }

    private func outcome(of request: OutgoingRequest, to address: PushAddress) async -> PushOutcome {
        do {
            let reply = try await client.send(request)
            return PushOutcome(
                status: reply.status, body: reply.body, retryAfter: reply.header("Retry-After"),
                from: address.endpoint, at: households.now())
        } catch {
            return PushOutcome(error)
        }
    }
}
