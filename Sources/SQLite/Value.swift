import Foundation

/// What one column of one row holds.
package enum Value: Sendable {
    case null
    case integer(Int)
    case real(Double)
    case text(String)
    case blob(Data)
}

/// A type that can be bound to a statement and read from a row.
package protocol Storable {
    var stored: Value { get }
    init?(stored: Value)
}

extension Value: Storable {
    package var stored: Value { self }

    package init(stored: Value) {
        self = stored
    }
}

extension Int: Storable {
    package var stored: Value { .integer(self) }

    package init?(stored: Value) {
        guard case .integer(let integer) = stored else { return nil }
        self = integer
    }
}

extension Double: Storable {
    package var stored: Value { .real(self) }

    package init?(stored: Value) {
        guard case .real(let real) = stored else { return nil }
        self = real
    }
}

extension String: Storable {
    package var stored: Value { .text(self) }

    package init?(stored: Value) {
        guard case .text(let text) = stored else { return nil }
        self = text
    }
}

extension Data: Storable {
    package var stored: Value { .blob(self) }

    package init?(stored: Value) {
        guard case .blob(let blob) = stored else { return nil }
        self = blob
    }
}

/// Stored as whole milliseconds since 1970.
extension Date: Storable {
    package var stored: Value {
        Int(exactly: (timeIntervalSince1970 * 1000).rounded()).stored
    }

    package init?(stored: Value) {
        guard let milliseconds = Int(stored: stored) else { return nil }
        self.init(timeIntervalSince1970: Double(milliseconds) / 1000)
    }
}

extension Optional: Storable where Wrapped: Storable {
    package var stored: Value { self?.stored ?? .null }

    package init?(stored: Value) {
        if case .null = stored {
            self = .none
        } else if let wrapped = Wrapped(stored: stored) {
            self = .some(wrapped)
        } else {
            return nil
        }
    }
}

extension Storable where Self: RawRepresentable, RawValue: Storable {
    package var stored: Value { rawValue.stored }

    package init?(stored: Value) {
        guard let rawValue = RawValue(stored: stored) else { return nil }
        self.init(rawValue: rawValue)
    }
}
