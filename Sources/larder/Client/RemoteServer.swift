import Foundation
import HTTP
import HTTPClient
import LarderCore

/// A Larder server, called through its JSON API. No redirect is followed, so the token goes nowhere else.
struct RemoteServer {
    /// A write that may have happened, since its answer never came.
    struct Unconfirmed: Error {
        let problem: Problem
    }

    private static let attempts = 3

    let address: String
    let token: Token
    /// The rule against private addresses is for what the server fetches. This address is the user's choice.
    private let client = HTTPClient(
        userAgent: "Larder (command line)", allowing: [IPNetwork("::/0")].compactMap(\.self))

    init(_ arguments: Arguments) throws {
        address = try arguments.serverAddress()
        token = try arguments.token()
    }

    func get<Answer: Decodable>(_ path: String, query: [String: String] = [:]) async throws -> Answer {
        try await answer(in: send("GET", path, query: query))
    }

    /// For what needs no `Idempotency-Key`.
    func post<Answer: Decodable>(_ path: String, query: [String: String], upload: RecipeUpload? = nil)
        async throws -> Answer
    {
        let headers = ["Content-Type": "application/octet-stream"]
        // Fetching a page or sending an archive takes its time.
        let limit = Duration.seconds(120 + (upload?.size ?? 0) / 50_000)
        return try await answer(
            in: send(
                "POST", path, query: query, headers: headers, body: upload == nil ? Data() : nil,
                upload: upload, within: limit))
    }

    /// If the answer is lost, it is sent again under the same `Idempotency-Key`, so it happens once.
    func write<Answer: Decodable>(_ method: String, _ path: String, _ body: some Encodable) async throws
        -> Answer
    {
        let headers = ["Content-Type": "application/json", "Idempotency-Key": UUID().uuidString]
        let body = try JSON.encode(body)
        var (attempt, isInDoubt) = (1, false)
        while true {
            let result = await send(method, path, headers: headers, body: body)
            let isLost = Self.mayHaveLostAnswer(result)
            isInDoubt = isInDoubt || isLost
            if !isLost || attempt == Self.attempts {
                do throws(Problem) {
                    return try answer(in: result)
                } catch {
                    if isInDoubt { throw Unconfirmed(problem: error) }
                    throw error
                }
            }
            try await Task.sleep(for: .milliseconds(250 * attempt))
            attempt += 1
        }
    }

    private static func mayHaveLostAnswer(_ result: Result<Reply, FetchFailure>) -> Bool {
        switch result {
        case .success(let reply): reply.status == 502 || reply.status == 504
        case .failure(.timedOut), .failure(.broken): true
        case .failure: false
        }
    }

    private func send(
        _ method: String, _ path: String, query: [String: String] = [:], headers: [String: String] = [:],
        body: Data? = nil, upload: RecipeUpload? = nil, within limit: Duration = .seconds(30)
    ) async -> Result<Reply, FetchFailure> {
        let plain = CharacterSet(charactersIn: "a"..."z").union(CharacterSet(charactersIn: "0"..."9"))
        let pairs = query.map { "\($0)=\($1.addingPercentEncoding(withAllowedCharacters: plain) ?? "")" }
        var request = OutgoingRequest(
            method, address + "/api/v1/" + path + (pairs.isEmpty ? "" : "?" + pairs.joined(separator: "&")),
            headers: headers.merging(["Authorization": "Bearer \(token.text)"]) { $1 }, body: body,
            mostBytes: 64 << 20, timeLimit: limit, mostRedirects: 0)
        request.file = upload.map { ($0.file, $0.size) }
        do {
            return .success(try await client.send(request))
        } catch {
            return .failure(error)
        }
    }

    private func answer<Answer: Decodable>(in result: Result<Reply, FetchFailure>) throws(Problem) -> Answer {
        let reply = try result.mapError(problem(reaching:)).get()
        guard (200..<300).contains(reply.status), let answer = try? JSON.decode(Answer.self, from: reply.body)
        else { throw problem(in: reply) }
        return answer
    }
}
