/// Finds the endpoints that a path leads to, a segment at a time.
struct EndpointTree: Sendable {
    private var endpoints: [Endpoint] = []
    /// By the next segment. The one under `wildcard` takes any.
    private var branches: [String: EndpointTree] = [:]

    private static let wildcard = "{}"

    init(_ endpoints: [Endpoint] = []) {
        for endpoint in endpoints { add(endpoint, along: endpoint.pattern[...]) }
    }

    /// One that spells a segment out comes before one that has a `{name}` there.
    func endpoints(at segments: ArraySlice<String>) -> [Endpoint] {
        guard let segment = segments.first else { return endpoints }
        let named = segment == Self.wildcard ? nil : branches[segment]?.endpoints(at: segments.dropFirst())
        return (named ?? []) + (branches[Self.wildcard]?.endpoints(at: segments.dropFirst()) ?? [])
    }

    private mutating func add(_ endpoint: Endpoint, along pattern: ArraySlice<Endpoint.Segment>) {
        let branch: String
        switch pattern.first {
        case nil: return endpoints.append(endpoint)
        case .fixed(let text): branch = text
        case .parameter: branch = Self.wildcard
        }
        branches[branch, default: EndpointTree()].add(endpoint, along: pattern.dropFirst())
    }
}
