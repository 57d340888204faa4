import Crypto
import Foundation
import LarderCore
import SQLite

package enum AnswerSecrecy: Sendable {
    case ordinary
    /// It holds a token or an invite, so it cannot be stored.
    case secret
}

extension Transaction {
    /// Runs `body` once for this device's `key`, and gives a repeat of the request the same answer.
    package func once(key: String, request: Data, _ secrecy: AnswerSecrecy, _ body: () throws -> Data) throws
        -> Data
    {
        let (key, requestHash) = (Crypto.sha256(key).hex, Crypto.sha256(request))
        let earlier: (requestHash: Data, answer: Data)? = try database.fetchOne(
            "SELECT request_hash, answer FROM remembered_answer WHERE device = \(device?.id) AND key = \(key)"
        ) { try ($0.next(), $0.next()) }
        if let earlier {
            guard earlier.requestHash == requestHash else {
                throw Problem(
                    .conflict, code: "idempotency_key_reused",
                    cause: "This Idempotency-Key was used before, for a different request.",
                    remedy: "Use a new key for each new request.")
            }
            guard secrecy == .ordinary else {
                throw Problem(
                    .conflict, code: "secret_shown_once",
                    cause: "This request was carried out before, and the secret that it made is not kept.",
                    remedy: "Make another with a new Idempotency-Key.")
            }
            return earlier.answer
        }
        let answer = try body()
        try database.execute(
            "INSERT INTO remembered_answer VALUES (\(device?.id), \(key), \(requestHash), \(secrecy == .secret ? Data() : answer), \(now))"
        )
        return answer
    }
}

extension Write {
    private static let answersKept: TimeInterval = 30 * 24 * 3600

    func forgetOldAnswers() throws {
        try database.execute("DELETE FROM remembered_answer WHERE at < \(now - Self.answersKept)")
    }
}
