import Foundation
import HTTP
import HTTPClient
import Testing

/// The rule is tried as a function. Requests go only to sockets that these tests open on loopback.
struct FetchingTests {
    @Test(arguments: [
        "0.0.0.0", "0.255.255.255", "10.0.0.1", "100.64.0.0", "100.127.255.255", "127.0.0.1", "127.255.0.9",
        "169.254.1.1", "172.16.0.0", "172.31.255.255", "192.0.0.8", "192.0.2.1", "192.88.99.1", "192.168.1.1",
        "198.18.0.0", "198.19.255.255", "198.51.100.1", "203.0.113.1", "224.0.0.1", "239.255.255.255",
        "240.0.0.1", "255.255.255.255", "::", "::1", "::10.0.0.1", "::8.8.8.8", "::ffff:127.0.0.1",
        "::ffff:c0a8:101", "::ffff:0:10.0.0.1", "64:ff9b::10.0.0.1", "64:ff9b::7f00:1", "64:ff9b:1::8.8.8.8",
        "100::1", "2001::1", "2001:1ff::1", "2001:db8::1", "2002:7f00:1::", "2002:808:808::", "3fff::1",
        "fc00::1", "fd12:3456::1", "fe80::1", "fec0::1", "ff02::1",
    ])
    func isNotPublic(text: String) throws {
        #expect(try !#require(IPAddress(text)).isPublic)
    }

    @Test(arguments: [
        "1.0.0.0", "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "126.255.255.255",
        "128.0.0.0", "169.253.255.255", "169.255.0.0", "172.15.255.255", "172.32.0.0", "192.0.1.0",
        "192.167.255.255", "192.169.0.0", "198.17.255.255", "198.20.0.0", "223.255.255.255",
        "::ffff:11.0.0.1",
        "64:ff9b::11.0.0.1", "2001:200::1", "2003::1", "2a00::7f00:1",
    ])
    func isPublic(text: String) throws {
        #expect(try #require(IPAddress(text)).isPublic)
    }

    private struct Echo: Responder {
        func reception(for head: Request) -> Reception { .inMemory(limit: 1000) }
        func refuseBody(of request: Request) -> Response { Response(status: 413) }
        func respond(to request: Request) async -> Response {
            let seen = "\(request.method) \(request.path) \(request.header("TTL") ?? "none")"
            return Response(status: 201, headers: ["X-Seen": seen], body: .bytes(request.body))
        }
    }

    private let client = HTTPClient(userAgent: "Test", allowing: [IPNetwork("127.0.0.1")!])

    @Test(arguments: [("POST", Data([0, 1, 255, 0])), ("PUT", Data("x".utf8)), ("POST", Data())])
    func sendsAMethodHeadersAndABody(method: String, body: Data) async throws {
        let socket = try ListeningSocket(Address(host: "127.0.0.1", port: 0))
        let server = try HTTPServer(on: socket, tls: nil, responder: Echo())
        defer { server.stop() }
        let reply = try await client.send(
            OutgoingRequest(
                method, "http://\(socket.address)/crème%20brûlée", headers: ["TTL": "60"], body: body,
                mostBytes: body.count, timeLimit: .seconds(60)))
        #expect(reply.status == 201 && reply.body == body)
        #expect(reply.header("x-seen") == "\(method) /cr%C3%A8me%20br%C3%BBl%C3%A9e 60")
    }

    @Test func givesUpOnASiteThatNeverAnswers() async throws {
        let silent = try ListeningSocket(Address(host: "127.0.0.1", port: 0))
        let request = OutgoingRequest(
            "GET", "http://\(silent.address)/", mostBytes: 1, timeLimit: .milliseconds(200))
        await #expect(throws: FetchFailure.timedOut) { try await client.send(request) }
    }

    @Test func refusesAHeaderWithALineBreak() async throws {
        let silent = try ListeningSocket(Address(host: "127.0.0.1", port: 0))
        let request = OutgoingRequest(
            "GET", "http://\(silent.address)/", headers: ["A": "b\r\nC: d"], mostBytes: 1,
            timeLimit: .seconds(60))
        await #expect(throws: FetchFailure.malformed) { try await client.send(request) }
    }
}
