import Foundation
import HTTP
import LarderCore

@testable import Server

/// Bodies for `POST /api/sync`, one on each line, applied to a new household. `$cursor` stands for the last
/// cursor received, and `$member` for the sender. A line such as `PATCH /api/v1/needs/n1 {…}` calls the JSON
/// API, and a blank one lets a day pass.
enum SyncTarget {
    private struct Answer: Decodable {
        let cursor: String
    }

    private static let mostLines = 30
    /// Only those that stay inside the household: others fetch, or start programs.
    private static let routes = EndpointTree(apiEndpoints + voiceEndpoints)

    @discardableResult
    static func run(_ input: Data, in home: Home) async throws -> Reach {
        var cursor = ""
        let lines = input.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).dropLast()
        for line in lines.prefix(mostLines) {
            if line.isEmpty {
                try await home.passADay()
            } else if let request = apiRequest(Data(line), from: home) {
                try await home.send(request)
            } else {
                var request = home.request("POST", "/api/sync")
                request.body = Data(line.replacing("$cursor".utf8, with: cursor.utf8))
                request.body.replace("$member".utf8, with: home.device.member.rawValue.utf8)
                let answer = try await home.send(request)
                cursor = (try? JSON.decode(Answer.self, from: answer.bytes))?.cursor ?? cursor
            }
        }
        try await home.requireReadable()
        return Reach(isRead: !cursor.isEmpty)
    }

    private static func apiRequest(_ line: Data, from home: Home) -> Request? {
        let (method, rest) = line.cut(at: " ")
        let (address, body) = rest.cut(at: " ")
        var request = home.request(method.text, address.text)
        request.body = body
        let isKnown = routes.endpoints(at: request.segments[...]).contains { $0.method == request.method }
        return isKnown ? request : nil
    }
}
