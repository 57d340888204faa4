import Foundation
import HTTP

/// What a path names. No path says whose it is: the token does.
enum Place: Equatable, Sendable {
    /// `/`, where some apps start.
    case site
    case root
    case principal
    /// The collection of all lists.
    case home
    case list(String)
    case task(list: String, name: String)

    init?(_ segments: [String]) {
        switch (Array(segments.prefix(2)), segments.count) {
        case ([], _): self = .site
        case (["dav"], _): self = .root
        case (["dav", "principal"], 2): self = .principal
        case (["dav", "lists"], 2): self = .home
        case (["dav", "lists"], 3): self = .list(segments[2])
        case (["dav", "lists"], 4): self = .task(list: segments[2], name: segments[3])
        default: return nil
        }
    }

    /// From a path, a whole address, or a name inside `base`. The host is not compared, since a proxy
    /// may have changed it.
    init?(href: String, relativeTo base: Place) {
        var path = href.trimmed
        if path.hasPrefix("http://") || path.hasPrefix("https://") {
            let parts = path.split(separator: "/", maxSplits: 2)
            path = parts.count == 3 ? "/" + parts[2] : "/"
        } else if path.utf8.first != UInt8(ascii: "/") {
            path = base.href + path
        }
        self.init(Request(method: "GET", path: path).segments)
    }

    var href: String {
        switch self {
        case .site: "/"
        case .root: "/dav/"
        case .principal: "/dav/principal/"
        case .home: "/dav/lists/"
        case .list(let list): "/dav/lists/\(list.percentEncoded())/"
        case .task(let list, let name): "/dav/lists/\(list.percentEncoded())/\(name.percentEncoded())"
        }
    }

    var methods: String {
        switch self {
        case .site: "OPTIONS, GET, HEAD, PROPFIND"
        case .root, .principal, .home: "OPTIONS, GET, HEAD, PROPFIND, PROPPATCH, REPORT"
        // Apps read a list's as saying what they may do with its tasks.
        case .list, .task: "OPTIONS, GET, HEAD, PROPFIND, PROPPATCH, REPORT, PUT, DELETE, MOVE"
        }
    }
}

extension String {
    /// With all but letters, digits, `-._~` and `kept` escaped.
    func percentEncoded(keeping kept: String = "") -> String {
        func isPlain(_ byte: UInt8) -> Bool {
            switch Unicode.Scalar(byte) {
            case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": true
            default: kept.utf8.contains(byte)
            }
        }
        if utf8.allSatisfy(isPlain) { return self }
        return utf8.map {
            isPlain($0)
                ? String(Unicode.Scalar($0)) : ($0 < 16 ? "%0" : "%") + String($0, radix: 16, uppercase: true)
        }.joined()
    }

    var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
}
