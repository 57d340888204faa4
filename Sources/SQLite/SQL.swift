/// A statement written as a literal. Each interpolation becomes a bound parameter, so text stays text.
@usableFromInline
package struct SQL: ExpressibleByStringInterpolation, Sendable {
    let text: String
    let values: [Value]

    @usableFromInline package init(stringLiteral text: String) {
        self.text = text
        values = []
    }

    @usableFromInline package init(stringInterpolation parts: StringInterpolation) {
        text = parts.text
        values = parts.values
    }

    @usableFromInline
    package struct StringInterpolation: StringInterpolationProtocol {
        /// For the pieces that are spliced in, such as a table's columns.
        private static let spareBytes = 200

        var text = ""
        var values: [Value] = []

        @usableFromInline package init(literalCapacity: Int, interpolationCount: Int) {
            text.reserveCapacity(literalCapacity + Self.spareBytes)
            values.reserveCapacity(interpolationCount)
        }

        @usableFromInline package mutating func appendLiteral(_ literal: String) {
            text += literal
        }

        @inlinable package mutating func appendInterpolation(_ value: some Storable) {
            bind(value.stored)
        }

        /// Nil is NULL. Without this overload the compiler warns of a "debug description".
        @inlinable package mutating func appendInterpolation<T: Storable>(_ value: T?) {
            bind(value.stored)
        }

        /// Splices in a piece of another statement.
        package mutating func appendInterpolation(_ fragment: SQL) {
            text += fragment.text
            values += fragment.values
        }

        @usableFromInline mutating func bind(_ value: Value) {
            text += "?"
            values.append(value)
        }
    }
}
