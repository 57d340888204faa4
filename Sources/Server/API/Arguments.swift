import LarderCore

/// A field of a body that `null` clears. As an optional, it is nil only if the field was left out.
struct Clearable<Value: Decodable & Sendable>: Decodable, Sendable {
    let value: Value?
}

extension KeyedDecodingContainer {
    func decodeIfPresent<Value>(_ type: Clearable<Value>.Type, forKey key: Key) throws -> Clearable<Value>? {
        contains(key) ? Clearable(value: try decodeIfPresent(Value.self, forKey: key)) : nil
    }
}

extension Call {
    /// Nil if the request has no body.
    func optionalBody<Body: Decodable>(_ type: Body.Type) throws(Problem) -> Body? {
        request.body.isEmpty ? nil : try body(type)
    }

    func argument<Choice: RawRepresentable<String> & CaseIterable>(_ name: String, oneOf type: Choice.Type)
        throws(Problem) -> Choice?
    {
        guard let text = request.argument(name) else { return nil }
        guard let choice = Choice(rawValue: text) else {
            throw Problem(
                code: "invalid_field", cause: "\"\(name)\" has a value that it cannot have.",
                remedy: "Use one of: \(Choice.allCases.map(\.rawValue).joined(separator: ", ")).")
        }
        return choice
    }
}
