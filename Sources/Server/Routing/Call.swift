import Foundation
import HTTP
import Household
import LarderCore

/// A request from a known device. It can reach that device's household and no other.
struct Call: Sendable {
    let request: Request
    let parameters: [String: String]
    let device: Device
    let households: Households

    /// The id in the path. Text that is no id names nothing, so it gets the same answer as an unknown one.
    func id<Subject>(_ name: String, or unknown: Problem) throws(Problem) -> ID<Subject> {
        guard let id = parameters[name].flatMap(ID<Subject>.init) else { throw unknown }
        return id
    }

    func body<Body: Decodable>(_ type: Body.Type) throws(Problem) -> Body {
        try JSON.decode(from: request.body)
    }

    func read(_ answer: (Records) throws -> some Encodable) throws -> Response {
        try .json(households.read(as: device, answer)).compressed(for: request)
    }

    /// Answers once the write is on disk. A repeat with the same `Idempotency-Key` gets the first answer.
    func write(
        _ secrecy: AnswerSecrecy = .ordinary,
        _ answer: @escaping @Sendable (Transaction) throws -> some Encodable & Sendable
    ) async throws
        -> Response
    {
        guard let key = request.header("Idempotency-Key"), !key.isEmpty else {
            // Encoded out here, since every household waits for the writer.
            return try await .json(households.write(as: device, answer))
        }
        let whole = Data("\(request.method) \(request.path)\n".utf8) + request.body
        let json = try await households.write(as: device) { transaction in
            try transaction.once(key: key, request: whole, secrecy) { try JSON.encode(answer(transaction)) }
        }
        return .json(encoded: json)
    }
}
