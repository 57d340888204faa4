import Foundation

/// A request whose body has arrived whole.
package struct Request: Sendable {
    package let method: String
    /// As sent, with its percent escapes and without the query.
    package let path: String
    package var body: Data
    private let headers: [String: String]

    package init(
        method: String, path: String, headers: [(name: String, value: String)] = [], body: Data = Data()
    ) {
        self.method = method
        self.path = path
        self.body = body
        // A proxy that speaks HTTP/2 may pass each cookie on in a header of its own.
        self.headers = Dictionary(headers.map { ($0.name.lowercased(), $0.value) }) { "\($0); \($1)" }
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
        path.split(separator: "/").map {
            $0.utf8.contains(0x25) ? $0.removingPercentEncoding ?? String($0) : String($0)
        }
    }
}
