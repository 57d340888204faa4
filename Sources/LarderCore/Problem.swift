/// A failure that someone can act on. Programs match on `code`; people read `cause` and `remedy`.
package struct Problem: Error, Codable, Equatable, Sendable {
    package let code: String
    package let cause: String
    package let remedy: String

    package init(code: String, cause: String, remedy: String) {
        self.code = code
        self.cause = cause
        self.remedy = remedy
    }
}
