import HTTP
import Testing

struct ForwardingTests {
    @Test(arguments: [
        ("127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("::ffff:127.0.0.1", "2001:db8::1", "2001:db8::1"),
        ("127.0.0.1", "192.0.2.1, 192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.7, 198.51.100.15", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.7, 198.51.100.16", "198.51.100.16"),
        ("127.0.0.1", "192.0.2.7, unknown", "127.0.0.1"),
        ("127.0.0.2", "192.0.2.7", "127.0.0.2"),
    ])
    func onlyANamedProxySaysWhoTheClientIs(peer: String, header: String, client: String) {
        var request = Request(method: "GET", path: "/", headers: [("X-Forwarded-For", header)])
        request.client = IPAddress(peer)
        let proxies = ["127.0.0.1", "198.51.100.0/28"].compactMap { IPNetwork($0) }
        #expect(request.forwarded(by: proxies).client == IPAddress(client))
    }

    @Test(arguments: [
        ("127.0.0.1", "pi.test", "https://larder.test/"),
        ("127.0.0.2", "pi.test:8484", "http://pi.test:8484/"),
        ("127.0.0.2", "localhost:8484", "http://guessed:8484/"),
        ("127.0.0.2", "a/<b>", "http://guessed:8484/"),
    ])
    func anInviteLinksToTheAddressThatTheInviterUses(peer: String, host: String, start: String) async throws {
        let server = try TestServer(trusting: ["127.0.0.1"])
        let headers = ["Host": host, "X-Forwarded-Host": "larder.test", "X-Forwarded-Proto": "https"]
        let answer = try await server.call(
            "POST /api/v1/invites", "{}", token: server.token(), from: peer, headers: headers)
        #expect(answer["link"]?.hasPrefix(start + "join#") == true)
    }

    @Test(arguments: ["", "localhost", "10.0.0.0/33", "10.0.0.0/", "::/129", "1.2.3.4/8/8"])
    func somethingElseIsNoNetwork(text: String) {
        #expect(IPNetwork(text) == nil)
    }
}
