extension Request {
    /// The request as the client made it, if it came through one of these proxies. Anybody else can
    /// write what they like into the `X-Forwarded` headers, so theirs are ignored.
    package func forwarded(by proxies: [IPNetwork]) -> Request {
        func isProxy(_ address: IPAddress?) -> Bool {
            address.map { address in proxies.contains { $0.contains(address) } } ?? false
        }
        func values(_ name: String) -> [Substring] {
            header(name)?.split { $0 == "," || $0 == " " } ?? []
        }
        guard isProxy(client) else { return self }
        var request = self
        // Each proxy appends whom it heard from, so only the end of the list can be believed.
        for hop in values("X-Forwarded-For").reversed() {
            guard isProxy(request.client), let address = IPAddress(hop) else { break }
            request.client = address
        }
        request.scheme =
            values("X-Forwarded-Proto").last.flatMap { Scheme(rawValue: $0.lowercased()) } ?? scheme
        request.host = values("X-Forwarded-Host").last.map(String.init) ?? host
        return request
    }
}
