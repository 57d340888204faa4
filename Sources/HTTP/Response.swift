import Foundation

package struct Response: Sendable {
    package enum Body: Sendable {
        case bytes(Data)
        case stream(ResponseStream)
    }

    package var status: Int
    package var headers: [String: String]
    package var body: Body

    package init(status: Int = 200, headers: [String: String] = [:], body: Body = .bytes(Data())) {
        self.status = status
        self.headers = headers
        self.body = body
    }
}

/// What an `HTTPServer` asks of the application.
package protocol Responder: Sendable {
    /// The most bytes that the body of a request may have. Its body has not arrived yet.
    func bodyLimit(for request: Request) -> Int
    func respond(to request: Request) async -> Response
    /// The answer to a request whose body was over the limit, and was thrown away.
    func refuseBody(of request: Request, limit: Int) -> Response
}
