import Foundation

/// A request whose body has arrived whole.
package struct Request: Sendable {
    package enum Scheme: String, Sendable { case http, https }

    package let method: String
    /// As sent, with its percent escapes and without the query.
    package let path: String
    package var body = Data()
    /// What took the body in place of `body`, if it was streamed.
    package var sink: (any BodySink)?
    package var client: IPAddress?
    package var scheme = Scheme.http
    /// The name, and perhaps the port, that the client asked for.
    package var host: String?
    private let query: [(name: String, value: String)]
    private let headers: [String: String]

    package init(
        method: String, path: String, query: [(name: String, value: String)] = [],
        headers: [(name: String, value: String)] = []
    ) {
        self.method = method
        self.path = path
        self.query = query
        var joined: [String: String] = [:]
        for (name, value) in headers.map({ ($0.name.lowercased(), $0.value) }) {
            // A proxy that speaks HTTP/2 may pass each cookie on in a header of its own.
            joined[name] = joined[name].map { $0 + (name == "cookie" ? "; " : ", ") + value } ?? value
        }
        self.headers = joined
        host = joined["host"]
    }

    /// The first argument of that name in the query, unescaped.
    package func argument(_ name: String) -> String? {
        query.first { $0.name == name }.map { $0.value.removingPercentEncoding ?? $0.value }
    }

    package func header(_ name: String) -> String? {
        headers[name.lowercased()]
    }

    package func cookie(_ name: String) -> String? {
        let pairs = header("Cookie")?.split(separator: ";").map { $0.drop { $0 == " " } }
        return pairs?.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
    }

    /// The parts of the path, split first and unescaped after.
    package var segments: [String] {
        path.utf8.split(separator: UInt8(ascii: "/")).map { bytes in
            let text = String(Substring(bytes))
            return text.utf8.contains(UInt8(ascii: "%")) ? text.removingPercentEncoding ?? text : text
        }
    }
}
