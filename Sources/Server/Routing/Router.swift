import HTTP
import HTTPClient
import Household
import LarderCore

/// Finds a request's endpoint, checks who is calling, and turns errors into answers.
struct Router: Responder {
    static let largestBody = 2 * 1024 * 1024

    let doorkeeper: Doorkeeper
    let client: HTTPClient
    let pushSender: PushSender
    let presence: Presence
    let endpoints: [Endpoint]
    private let tree: EndpointTree
    private let site: Site
    private let calDAV: CalDAV

    init(households: Households, pokes: Pokes, site: Site) {
        doorkeeper = Doorkeeper(households: households)
        client = HTTPClient(userAgent: "Larder (a self-hosted recipe book)", allowing: site.fetchable)
        pushSender = PushSender(households: households, site: site)
        presence = Presence(pokes: pokes, now: households.now)
        self.site = site
        calDAV = CalDAV(doorkeeper: doorkeeper)
        let foodFacts = site.foodFacts.map { [client] base in
            FoodFacts(at: base, now: households.now) { try await client.send($0) }
        }
        endpoints =
            [.unauthenticated("GET", "/healthz") { _ in try .json(["status": "ok"]) }]
            + feedEndpoints(site: site, doorkeeper: doorkeeper)
            + syncEndpoints(pokes: pokes, presence: presence) + apiEndpoints
            + previewEndpoints(client: client) + barcodeEndpoints(foodFacts: foodFacts)
            + voiceEndpoints
            + connectEndpoints(site: site)
            + pushEndpoints(post: pushSender.direct, site: site) + noticeEndpoints(presence: presence)
            + [joinEndpoint(doorkeeper: doorkeeper, pokes: pokes)]
            + householdEndpoints(site: site, pokes: pokes)
            + importEndpoints + exportEndpoints + photoEndpoints + assetEndpoints
        tree = EndpointTree(endpoints)
    }

    func reception(for head: Request) -> Reception {
        guard let (endpoint, parameters) = endpoint(for: head), let body = endpoint.streamedBody
        else { return .inMemory(limit: Self.largestBody) }
        do {
            let call = try admit(head.forwarded(by: site.proxies), parameters)
            return .streamed(into: try body.open(call), limit: body.limit)
        } catch {
            return .refused(Self.answer(to: error, from: endpoint))
        }
    }

    func refuseBody(of request: Request) -> Response {
        let usual = Problem(
            .tooLarge, code: "body_too_large",
            cause: "The body of a request can be at most \(Self.largestBody / 1024 / 1024) MB.",
            remedy: "Send less at a time.")
        if CalDAV.claims(request) {
            return calDAV.refuse(request.forwarded(by: site.proxies), for: usual).hardened
        }
        return Response(endpoint(for: request)?.0.streamedBody?.tooLarge ?? usual).hardened
    }

    func respond(to request: Request) async -> Response {
        if CalDAV.claims(request) {
            return await calDAV.respond(to: request.forwarded(by: site.proxies)).hardened
        }
        guard let (endpoint, parameters) = endpoint(for: request) else {
            let others = tree.endpoints(at: request.segments[...])
            return Self.refusal(allowing: others.map(\.method)).hardened
        }
        do {
            return try await call(endpoint, with: request.forwarded(by: site.proxies), parameters).hardened
        } catch {
            return Self.answer(to: error, from: endpoint)
        }
    }

    private func endpoint(for request: Request) -> (Endpoint, [String: String])? {
        let segments = request.segments
        let method = request.method == "HEAD" ? "GET" : request.method
        let endpoint = tree.endpoints(at: segments[...]).first { $0.method == method }
        return endpoint.map { ($0, $0.parameters(in: segments)) }
    }

    private func call(_ endpoint: Endpoint, with request: Request, _ parameters: [String: String])
        async throws -> Response
    {
        switch endpoint.handler {
        case .anyone(let handle):
            try Self.refuseIfForged(request)
            return try await handle(request)
        case .device(let handle):
            return try await handle(admit(request, parameters))
        }
    }

    private func admit(_ request: Request, _ parameters: [String: String]) throws -> Call {
        try Self.refuseIfForged(request)
        guard let device = try doorkeeper.device(calling: request) else { throw Problem.unauthorized }
        return Call(
            request: request, parameters: parameters, device: device, households: doorkeeper.households)
    }

    private static func refuseIfForged(_ request: Request) throws {
        if case .bearer = Credential(request) {} else { try request.refuseIfCrossSiteWrite() }
    }

    private static func answer(to error: any Error, from endpoint: Endpoint) -> Response {
        if !(error is Problem) { Log.write("\(endpoint.method) \(endpoint.path) failed: \(error)") }
        return Response(Problem(error)).hardened
    }

    private static func refusal(allowing methods: [String]) -> Response {
        guard !methods.isEmpty else {
            return Response(
                Problem(
                    .missing, code: "not_found", cause: "There is nothing at this address.",
                    remedy: "Check the path; the app is at /."))
        }
        var seen: Set<String> = []
        let allowed = methods.filter { seen.insert($0).inserted }.joined(separator: ", ")
        var response = Response(
            Problem(
                .wrongMethod, code: "wrong_method", cause: "This address does not take that method.",
                remedy: "Use one of: \(allowed)."))
        response.headers["Allow"] = allowed
        return response
    }
}
