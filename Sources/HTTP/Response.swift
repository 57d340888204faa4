import Foundation

package struct Response: Sendable {
    package enum Body: Sendable {
        case bytes(Data)
        case stream(ResponseStream)
        /// Sent from the disk, as fast as the client takes it.
        case file(FileHandle, size: Int)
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
    /// It is asked on the server's own thread, before the body has arrived.
    func reception(for head: Request) -> Reception
    func respond(to request: Request) async -> Response
    /// The answer to a request whose body was over the limit, and was thrown away.
    func refuseBody(of request: Request) -> Response
}
