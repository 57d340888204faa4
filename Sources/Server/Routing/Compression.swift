import Foundation
import Gzip
import HTTP

extension Request {
    /// Whether `Accept-Encoding` names gzip, and not with a weight of zero.
    var acceptsGzip: Bool {
        (header("Accept-Encoding") ?? "").split(separator: ",").contains { coding in
            let parts = coding.lowercased().filter { !$0.isWhitespace }.split(separator: ";q=")
            return parts.first == "gzip" && parts.dropFirst().allSatisfy { Double($0) != 0 }
        }
    }
}

extension Response {
    /// What fits in one packet arrives no sooner for being smaller.
    private static let smallestToCompress = 1000

    /// Not for a body that holds a secret, which its length could betray.
    func compressed(for request: Request) -> Response {
        request.acceptsGzip ? gzipped(.usual) : self
    }

    /// In gzip, if that makes it smaller.
    func gzipped(_ effort: Gzip.Effort) -> Response {
        guard case .bytes(let plain) = body, plain.count >= Self.smallestToCompress,
            let packed = Gzip.compress(plain, effort), packed.count < plain.count
        else { return self }
        var response = self
        response.headers["Content-Encoding"] = "gzip"
        response.body = .bytes(packed)
        return response
    }
}
