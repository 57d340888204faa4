import Foundation
import HTTPClient
import Household
import LarderCore

/// Asks Open Food Facts what a code is, for every household on the server, and as seldom as it can.
actor FoodFacts {
    typealias Send = @Sendable (OutgoingRequest) async throws -> Reply

    /// The service allows 15 from one address.
    static let mostAMinute = 14
    static let mostRemembered = 2000
    private static let userAgent = "Larder/1 (a self-hosted grocery list)"
    private static let timeLimit = Duration.seconds(4)
    private static let day: TimeInterval = 24 * 3600

    private let base: String
    private let now: @Sendable () -> Date
    private let send: Send
    /// A product of nil is one that the service does not know.
    private var answers: [ProductCode: (product: FoundProduct?, expires: Date)] = [:]
    private var underWay: [ProductCode: Task<FoundProduct?, any Error>] = [:]
    private var recentRequests: [Date] = []
    private var restsUntil = Date.distantPast

    init(at base: String, now: @escaping @Sendable () -> Date, send: @escaping Send) {
        self.base = base
        self.now = now
        self.send = send
    }

    /// Nil if the service has no name for it.
    func product(_ code: ProductCode) async throws -> FoundProduct? {
        if let answer = answers[code], answer.expires > now() { return answer.product }
        if let asking = underWay[code] { return try await asking.value }
        try takeTurn()
        let asking = Task { try await self.ask(about: code) }
        underWay[code] = asking
        defer { underWay[code] = nil }
        let product = try await asking.value
        remember(product, as: code)
        return product
    }

    private func takeTurn() throws {
        let time = now()
        // A request may reach the service as late as its time limit allows.
        let window = 60 + Double(Self.timeLimit.components.seconds)
        recentRequests.removeAll { time.timeIntervalSince($0) >= window }
        guard time >= restsUntil, recentRequests.count < Self.mostAMinute else { throw Problem.lookupBusy }
        recentRequests.append(time)
    }

    private func ask(about code: ProductCode) async throws -> FoundProduct? {
        let request = OutgoingRequest(
            "GET", "\(base)/api/v2/product/\(code.printed)?fields=product_name,brands,quantity",
            headers: ["User-Agent": Self.userAgent, "Accept": "application/json"], mostBytes: 64 << 10,
            timeLimit: Self.timeLimit)
        let reply: Reply
        do {
            reply = try await send(request)
        } catch {
            throw Problem.lookup(failedWith: error as? FetchFailure)
        }
        switch reply.status {
        case 200:
            return try FoundProduct(code, in: reply.body)
        case 404:
            return nil
        case 429, 503:
            let asked = reply.header("Retry-After").flatMap { Int($0) } ?? 0
            restsUntil = now() + Double(min(max(asked, 60), 3600))
            throw Problem.lookupBusy
        default:
            throw Problem.lookupUnreadable
        }
    }

    private func remember(_ product: FoundProduct?, as code: ProductCode) {
        // Somebody may add an unknown product by tomorrow.
        answers[code] = (product, now() + (product == nil ? 1 : 30) * Self.day)
        guard answers.count > Self.mostRemembered,
            let first = answers.filter({ $0.key != code }).min(by: { $0.value.expires < $1.value.expires })
        else { return }
        answers[first.key] = nil
    }
}
