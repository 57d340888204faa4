import HTTP
import Household
import LarderCore

/// A method and a path, who may call it, and what it does.
struct Endpoint: Sendable {
    enum Handler: Sendable {
        case anyone(@Sendable (Request) async throws -> Response)
        case device(@Sendable (Call) async throws -> Response)
    }

    enum Segment: Sendable {
        case fixed(String)
        case parameter(String)
    }

    /// A body that is too large for memory.
    struct StreamedBody: Sendable {
        let limit: Int
        let tooLarge: Problem
        let open: @Sendable (Call) throws -> any BodySink
    }

    let method: String
    /// Such as `/api/v1/stores/{store}/list`.
    let path: String
    let handler: Handler
    private(set) var streamedBody: StreamedBody?
    let pattern: [Segment]

    /// Only a device that has shown its secret gets as far as `handle`.
    init(_ method: String, _ path: String, handle: @escaping @Sendable (Call) async throws -> Response) {
        self.init(method, path, handler: .device(handle))
    }

    /// It must serve nothing of any household's, unless it checks a secret itself.
    static func unauthenticated(
        _ method: String, _ path: String, handle: @escaping @Sendable (Request) async throws -> Response
    ) -> Endpoint {
        Endpoint(method, path, handler: .anyone(handle))
    }

    private init(_ method: String, _ path: String, handler: Handler) {
        self.method = method
        self.path = path
        self.handler = handler
        pattern = path.split(separator: "/").map {
            $0.hasPrefix("{") ? .parameter(String($0.dropFirst().dropLast())) : .fixed(String($0))
        }
    }

    /// The body goes to what `open` makes, which `handle` finds as the request's `sink`. None of it is
    /// taken until a device has shown its secret.
    func streamingBody(
        atMost limit: Int, or tooLarge: Problem, into open: @escaping @Sendable (Call) throws -> any BodySink
    ) -> Endpoint {
        var endpoint = self
        endpoint.streamedBody = StreamedBody(limit: limit, tooLarge: tooLarge, open: open)
        return endpoint
    }

    /// What stands in for each `{name}`, in a path that leads here.
    func parameters(in segments: [String]) -> [String: String] {
        var parameters: [String: String] = [:]
        for case (.parameter(let name), let segment) in zip(pattern, segments) { parameters[name] = segment }
        return parameters
    }
}
