/// A failure that someone can act on. Programs match on `code`; people read `cause` and `remedy`.
package struct Problem: Error, Codable, Equatable, Sendable {
    /// What sort of failure it is, from which each door makes its own status.
    package enum Kind: Sendable {
        case invalid, unauthorized, forbidden, missing, wrongMethod, conflict, tooLarge, tooFrequent
        case unavailable, diskFull, fault
    }

    package private(set) var kind = Kind.invalid
    package let code: String
    package let cause: String
    package let remedy: String

    package init(_ kind: Kind = .invalid, code: String, cause: String, remedy: String) {
        self.kind = kind
        self.code = code
        self.cause = cause
        self.remedy = remedy
    }

    package var message: String { "\(cause) \(remedy)" }

    private enum CodingKeys: CodingKey { case code, cause, remedy }
}
