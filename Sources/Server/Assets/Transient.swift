import Synchronization

/// A value that is made when it is asked for, and let go a while later. An idle server does not hold it, and
/// a flood of requests does not make it again and again.
final class Transient<Value: Sendable>: Sendable {
    private let kept = Mutex<Value?>(nil)
    private let lifetime: Duration
    private let make: @Sendable () throws -> Value

    init(keptFor lifetime: Duration, make: @escaping @Sendable () throws -> Value) {
        self.lifetime = lifetime
        self.make = make
    }

    func value() throws -> Value {
        try kept.withLock { kept in
            if let kept { return kept }
            let value = try make()
            kept = value
            Task { await letGoLater() }
            return value
        }
    }

    private func letGoLater() async {
        try? await Task.sleep(for: lifetime)
        kept.withLock { $0 = nil }
    }
}
