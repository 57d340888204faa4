import HTTP
import Household
import LarderCore

/// A method and a path, who may call it, and what it does.
struct Endpoint: Sendable {
    enum Handler: Sendable {
        case anyone(@Sendable (Request) async throws -> Response)
        case device(@Sendable (Call) async throws -> Response)
    }

    let method: String
    /// Such as `/api/v1/stores/{store}/list`.
    let path: String
    let handler: Handler
    private let pattern: [Substring]

    /// Only a device that has shown its secret gets as far as `handle`.
    init(_ method: String, _ path: String, handle: @escaping @Sendable (Call) async throws -> Response) {
        self.init(method, path, handler: .device(handle))
    }

    /// It must serve nothing of any household's.
    static func unauthenticated(
        _ method: String, _ path: String, handle: @escaping @Sendable (Request) async throws -> Response
    ) -> Endpoint {
        Endpoint(method, path, handler: .anyone(handle))
    }

    private init(_ method: String, _ path: String, handler: Handler) {
        self.method = method
        self.path = path
        self.handler = handler
        pattern = path.split(separator: "/")
    }

    /// What stands in for each `{name}`, or nil if the path is another.
    func parameters(in segments: [String]) -> [Substring: String]? {
        guard segments.count == pattern.count else { return nil }
        var parameters: [Substring: String] = [:]
        for (expected, segment) in zip(pattern, segments) {
            if expected.hasPrefix("{") {
                parameters[expected.dropFirst().dropLast()] = segment
            } else if expected != segment {
                return nil
            }
        }
        return parameters
    }
}
