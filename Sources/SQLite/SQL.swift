/// A statement written as a literal. Each interpolation becomes a bound parameter, so text stays text.
package struct SQL: ExpressibleByStringInterpolation, Sendable {
    let text: String
    let values: [Value]

    package init(stringLiteral text: String) {
        self.text = text
        values = []
    }

    package init(stringInterpolation parts: StringInterpolation) {
        text = parts.text
        values = parts.values
    }

    package struct StringInterpolation: StringInterpolationProtocol {
        var text = ""
        var values: [Value] = []

        package init(literalCapacity: Int, interpolationCount: Int) {
            text.reserveCapacity(literalCapacity + interpolationCount)
        }

        package mutating func appendLiteral(_ literal: String) {
            text += literal
        }

        package mutating func appendInterpolation(_ value: some Storable) {
            text += "?"
            values.append(value.stored)
        }

        /// Nil is NULL. Without this overload the compiler warns of a "debug description".
        package mutating func appendInterpolation<T: Storable>(_ value: T?) {
            text += "?"
            values.append(value.stored)
        }

        /// Splices in a piece of another statement.
        package mutating func appendInterpolation(_ fragment: SQL) {
            text += fragment.text
            values += fragment.values
        }
    }
}
