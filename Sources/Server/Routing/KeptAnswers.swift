import HTTP
import Household

extension Call {
    private struct Question: Hashable {
        let household: HouseholdID
        let member: ID<Member>
        /// Not the path as sent, which may be padded to any length with slashes and escapes.
        let segments: [String]
        let acceptsGzip: Bool
    }

    private static let keptAnswers = BoundedCache<Question, (mark: LogMark, response: Response)>(
        bytes: 16 << 20)
    /// For the question and the headers.
    private static let bytesBesideBody = 1000

    /// Like `read`, for an answer that depends only on the path, the member and what the household has logged.
    ///
    /// It is kept until the log grows. Each call looks at the log itself, so no writer has to announce anything.
    func readUnlessUnchanged(_ answer: (Records) throws -> some Encodable) throws -> Response {
        let question = Question(
            household: device.household, member: device.member, segments: request.segments,
            acceptsGzip: request.acceptsGzip)
        return try households.read(as: device) { records in
            let mark = try records.head()
            if let kept = Self.keptAnswers.value(for: question), kept.mark == mark { return kept.response }
            let response = try Response.json(answer(records)).compressed(for: request)
            if case .bytes(let body) = response.body {
                Self.keptAnswers.keep(
                    (mark, response), bytes: body.count + Self.bytesBesideBody, for: question)
            }
            return response
        }
    }
}
