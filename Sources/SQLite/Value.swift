import Foundation

/// What one column of one row holds.
@usableFromInline
package enum Value: Sendable {
    case null
    case integer(Int)
    case real(Double)
    case text(String)
    case blob(Data)
}

/// A type that can be bound to a statement and read from a row.
///
/// What is generic over it is inlinable. Otherwise each column would look its type's metadata up at run time.
@usableFromInline
package protocol Storable {
    var stored: Value { get }
    init?(stored: Value)
}

extension Value: Storable {
    @inlinable package var stored: Value { self }

    @inlinable package init(stored: Value) {
        self = stored
    }
}

extension Int: Storable {
    @inlinable package var stored: Value { .integer(self) }

    @inlinable package init?(stored: Value) {
        guard case .integer(let integer) = stored else { return nil }
        self = integer
    }
}

extension Double: Storable {
    @inlinable package var stored: Value { .real(self) }

    @inlinable package init?(stored: Value) {
        guard case .real(let real) = stored else { return nil }
        self = real
    }
}

extension String: Storable {
    @inlinable package var stored: Value { .text(self) }

    @inlinable package init?(stored: Value) {
        guard case .text(let text) = stored else { return nil }
        self = text
    }
}

extension Data: Storable {
    @inlinable package var stored: Value { .blob(self) }

    @inlinable package init?(stored: Value) {
        guard case .blob(let blob) = stored else { return nil }
        self = blob
    }
}

/// Stored as whole milliseconds since 1970.
extension Date: Storable {
    @inlinable package var stored: Value {
        Int(exactly: (timeIntervalSince1970 * 1000).rounded()).stored
    }

    @inlinable package init?(stored: Value) {
        guard let milliseconds = Int(stored: stored) else { return nil }
        self.init(timeIntervalSince1970: Double(milliseconds) / 1000)
    }
}

extension Optional: Storable where Wrapped: Storable {
    @inlinable package var stored: Value { self?.stored ?? .null }

    @inlinable package init?(stored: Value) {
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
    @inlinable package var stored: Value { rawValue.stored }

    @inlinable package init?(stored: Value) {
        guard let rawValue = RawValue(stored: stored) else { return nil }
        self.init(rawValue: rawValue)
    }
}
