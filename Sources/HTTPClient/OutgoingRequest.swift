import Foundation

package struct OutgoingRequest: Sendable {
    let method: String
    let address: String
    let headers: [String: String]
    let body: Data?
    /// Of the reply's body, once it is decompressed.
    let mostBytes: Int
    /// For everything: waiting for a turn, connecting, redirects and the reply.
    let timeLimit: Duration
    let mostRedirects: Int
    /// A body that is read from a plain file while it is sent, in place of `body`.
    package var file: (handle: FileHandle, size: Int)?
    package var wantsCertificate = false

    package init(
        _ method: String = "GET", _ address: String, headers: [String: String] = [:], body: Data? = nil,
        mostBytes: Int, timeLimit: Duration, mostRedirects: Int = 0
    ) {
        (self.method, self.address, self.headers, self.body) = (method, address, headers, body)
        (self.mostBytes, self.timeLimit, self.mostRedirects) = (mostBytes, timeLimit, mostRedirects)
    }

    /// The address as a browser would send it: escaped, and with its host in Punycode.
    var asciiAddress: String? {
        guard let slashes = address.range(of: "://"), !address.utf8.contains(0) else { return nil }
        let end = address[slashes.upperBound...].firstIndex { "/?#".contains($0) } ?? address.endIndex
        let origin = String(address[..<end])
        guard let start = origin.allSatisfy(\.isASCII) ? origin : URL(string: origin)?.absoluteString,
            let rest = address[end...].addingPercentEncoding(withAllowedCharacters: Self.unescaped)
        else { return nil }
        return start + rest
    }

    /// Nil if one of them, or the method, would break out of its line.
    var headerLines: [String]? {
        let lines = headers.map { "\($0): \($1)" }
        let isSafe =
            lines.allSatisfy { !$0.utf8.contains { $0 < 0x20 } }
            && method.utf8.allSatisfy { 0x41...0x5A ~= $0 }
        return isSafe ? lines : nil
    }

    private static let unescaped = CharacterSet(charactersIn: "!"..."~")
        .subtracting(CharacterSet(charactersIn: "\"<>`"))
}

package struct Reply: Sendable {
    /// Where the redirects led.
    package internal(set) var address = ""
    package internal(set) var status = 0
    package internal(set) var body = Data()
    /// The server's, in PEM, if the request wanted it.
    package internal(set) var certificate: String?
    var headers: [String: String] = [:]

    package func header(_ name: String) -> String? {
        headers[name.lowercased()]
    }
}

/// Why a request got no reply.
package enum FetchFailure: Error, Equatable, Sendable {
    case malformed
    /// This and the next two may also be about an address that a redirect named.
    case notHTTP
    case holdsCredentials
    case notPublic
    case unknownHost
    case cannotConnect
    case noTLS
    case badCertificate
    case timedOut
    case tooManyRedirects
    case tooLarge
    /// With libcurl's words for it.
    case broken(String)
    case stopped
    /// libcurl is missing, or too old to keep the rules.
    case noLibrary
}
